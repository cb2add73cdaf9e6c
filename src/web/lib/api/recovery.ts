import type { Query } from '@tanstack/react-query';
import { SECOND } from '#core/time/instant.ts';
import { retryConnection } from '../socket/state.ts';
import { isPageVisible } from '../visibility.ts';
import { sleep } from '../wait.ts';
import { cache } from './cache.ts';
import { send } from './client.ts';
import { isOwnRefusal } from './error.ts';
import { isFromApi } from './scheduler.ts';

const SHORTEST_PAUSE = 5 * SECOND;
const LONGEST_PAUSE = 30 * SECOND;

const isWaitingForServer = (query: Query) =>
  query.isActive() && isFromApi(query) && query.state.error !== null && !isOwnRefusal(query.state.error);

/**
 * While a read on screen has used up its retries, asks the server one small question now and then. Once that is answered,
 * the reads are fetched again and the socket is dialled, so that nobody has to tap "Try again" after an outage.
 */
export function recoverAfterOutages(): void {
  const reads = cache.getQueryCache();
  let isWatching = false;

  async function watch(): Promise<void> {
    isWatching = true;
    for (
      let pause = SHORTEST_PAUSE;
      reads.getAll().some(isWaitingForServer);
      pause = Math.min(2 * pause, LONGEST_PAUSE)
    ) {
      await sleep(pause);
      if (!isPageVisible() || !(await send('GET /api/instance').catch(() => false))) continue;
      retryConnection();
      await cache.refetchQueries({ predicate: isWaitingForServer }, { cancelRefetch: false });
    }
    isWatching = false;
  }

  reads.subscribe(({ type, query }) => {
    if (type === 'updated' && !isWatching && isWaitingForServer(query)) void watch();
  });
}
