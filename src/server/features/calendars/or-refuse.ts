import { ApiError } from '#server/platform/http/api-error.ts';
import { asSyncFailure } from './sync-failure.ts';

/** For work that someone is waiting on: its failure becomes the reply. */
export async function orRefuse<T>(work: () => T | Promise<T>, field?: string): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const failure = asSyncFailure(error);
    throw failure ? new ApiError(failure.problem, { field }) : error;
  }
}
