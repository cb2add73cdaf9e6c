import { hashKey, type QueryKey } from '@tanstack/react-query';
import type { AnsweredRead, Ask, Snapshot } from '#contract/snapshot.ts';
import { cache, scheduler } from './cache.ts';

/** A read's key is its address, cut at each slash. A read that is a POST has its body at the end. */
const keyOf = ({ address, body }: Ask): QueryKey => [...address.split('/'), ...(body === undefined ? [] : [body])];

export function askOf(queryKey: QueryKey): Ask {
  const last = queryKey.at(-1);
  return typeof last === 'string'
    ? { address: queryKey.join('/') }
    : { address: queryKey.slice(0, -1).join('/'), body: last };
}

/** Puts reads in the cache as though this page had just made them. */
export function fillCache(reads: AnsweredRead[]) {
  return reads.map((read) => {
    const queryKey = keyOf(read);
    cache.setQueryData(queryKey, read.reply);
    const query = cache.getQueryCache().build(cache, { queryKey });
    scheduler.learn(query.queryKey, read.dependsOn);
    return query;
  });
}

let arriving: Promise<Snapshot | undefined> | undefined;
let ticket: Promise<string | undefined> | undefined;

/** Makes reads and the socket wait for a snapshot. The promise must never reject, and must settle within seconds. */
export function expectSnapshot(snapshot: Promise<Snapshot | undefined>): void {
  arriving = snapshot;
  ticket = snapshot.then((arrived) => {
    if (arriving === snapshot) arriving = undefined;
    return arrived?.ticket;
  });
}

export const snapshotOnItsWay = () => arriving;

/** A read that is asked for while the snapshot is on its way is taken from it, if it is there. */
export async function findInSnapshot(queryKey: QueryKey | undefined): Promise<AnsweredRead | undefined> {
  return (await arriving)?.reads.find((read) => queryKey && hashKey(keyOf(read)) === hashKey(queryKey));
}

/** A ticket is good for one connection. */
export function takeTicket(): Promise<string | undefined> | undefined {
  const taken = ticket;
  ticket = undefined;
  return taken;
}
