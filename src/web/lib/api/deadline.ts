import { ATTEMPT_HEADER, GIVEN_UP_HEADER, MAX_GIVEN_UP } from '#contract/attempts.ts';
import { MINUTE, SECOND } from '#core/time/instant.ts';
import { AlreadyDeleted, ApiError, isNotFound, UnansweredWrite } from './error.ts';

const READ_DEADLINE = 20 * SECOND;
const WRITE_DEADLINE = 10 * SECOND;
const LONG_DEADLINE = 3 * MINUTE;

/** Writes that may rightly take longer. The first pattern that matches decides. */
const SLOW_WRITES: [RegExp, number][] = [
  // These carry a whole calendar, wait for someone else's server, or erase a whole account.
  [/^\/api\/(calendar\/|account$)/, LONG_DEADLINE],
  // These wait their turn to have a password hashed.
  [/^\/api\/(auth|account)\//, 30 * SECOND],
  [/^\/api\/conversations/, 20 * SECOND],
];
const SLOW_READS = /^\/api\/(account\/export|calendar\/sources\/[^/]+\/calendars)/;

const GATEWAY_FAILURES = [502, 504];

const isUnanswered = (error: unknown) => !(error instanceof ApiError) || GATEWAY_FAILURES.includes(error.status);

interface Call {
  url: string;
  isWrite: boolean;
  isUpload: boolean;
  isDelete?: boolean;
  /** Gives the request up before its deadline. */
  signal?: AbortSignal;
}

export function deadlineOf({ url, isWrite, isUpload }: Call): number {
  if (!isWrite) return SLOW_READS.test(url) ? LONG_DEADLINE : READ_DEADLINE;
  return isUpload ? LONG_DEADLINE : (SLOW_WRITES.find(([pattern]) => pattern.test(url))?.[1] ?? WRITE_DEADLINE);
}

/** `AbortSignal.any` would do this, but iPhones have it only from iOS 17.4. */
function endOf(call: Call): AbortSignal {
  const deadline = AbortSignal.timeout(deadlineOf(call));
  if (!call.signal) return deadline;
  const end = new AbortController();
  for (const cause of [deadline, call.signal]) cause.addEventListener('abort', () => end.abort(cause.reason));
  return end.signal;
}

/** The tries that got no answer, and that the server has not been told of yet. */
const givenUp = new Set<string>();

/** The addresses of the DELETEs whose last try got no answer. */
const maybeDeleted = new Set<string>();

/**
 * Ends a request that takes too long, as a line that dies in silence would otherwise keep it open for minutes.
 * `exchange` must give the signal and the headers to `fetch`, read the whole reply, and throw an `ApiError` for a refusal.
 */
export async function withDeadline<Result>(
  call: Call,
  exchange: (signal: AbortSignal, headers: Record<string, string>) => Promise<Result>,
): Promise<Result> {
  const signal = endOf(call);
  if (!call.isWrite) return exchange(signal, {});
  const attempt = crypto.getRandomValues(new BigUint64Array(1)).join('');
  const earlier = [...givenUp].slice(-MAX_GIVEN_UP);
  const wasOffline = globalThis.navigator?.onLine === false;
  try {
    const headers = { [ATTEMPT_HEADER]: attempt, ...(earlier.length > 0 && { [GIVEN_UP_HEADER]: earlier.join() }) };
    const result = await exchange(signal, headers);
    for (const id of earlier) givenUp.delete(id);
    maybeDeleted.delete(call.url);
    return result;
  } catch (error) {
    if (call.isDelete && isNotFound(error) && maybeDeleted.delete(call.url)) throw new AlreadyDeleted(404, '', '');
    // An error that is not in our server's words comes from a proxy, which may still pass the request on.
    if (wasOffline || (error instanceof ApiError && error.reply)) throw error;
    givenUp.add(attempt);
    if (call.isDelete) maybeDeleted.add(call.url);
    throw isUnanswered(error) ? new UnansweredWrite(error) : error;
  }
}
