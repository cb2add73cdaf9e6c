import { hashKey, type Query, type QueryCacheNotifyEvent, type QueryKey } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';
import type { Instant } from '#core/time/instant.ts';
import { createStore } from '../store.ts';
import { cache } from './cache.ts';
import { hasStatus, isOwnRefusal } from './error.ts';
import { type Copy, dropCopies, forgetCopies, keepCopy, recall } from './last-seen.ts';

declare module '@tanstack/react-query' {
  interface Register {
    /** `recallSimilar` makes a copy for a read that has none of its own, out of the copies of reads like it. */
    queryMeta: Record<string, unknown> & { recallSimilar?: () => Copy | undefined };
  }
}

/** The reads that hold a copy in place of the server's reply, with the time of each. */
const inUse = new Map<Query, Instant>();

/** When the oldest copy on screen was saved. It is `undefined` when all that is on screen came from the server. */
export const oldestCopyShown = createStore<Instant | undefined>(undefined);

let replaced = 0;
/** How many copies the server's replies have replaced so far. */
export const countReplacedCopies = () => replaced;

export function useIsOnCopy({ queryKey }: { queryKey: QueryKey }): boolean {
  const isOnCopy = () => [...inUse.keys()].some(({ queryHash }) => queryHash === hashKey(queryKey));
  return useSyncExternalStore(oldestCopyShown.subscribe, isOnCopy, isOnCopy);
}

const urlOf = ({ queryKey }: Query) => queryKey.join('/');

/** The read still counts as out of date, so it is fetched as soon as a page shows it. */
function startFromCopy(query: Query): void {
  const copy = recall(urlOf(query)) ?? query.meta?.recallSimilar?.();
  if (!copy) return;
  inUse.set(query, copy.seenAt);
  const { reply: data, seenAt: dataUpdatedAt } = copy;
  query.setState({ data, dataUpdatedAt, dataUpdateCount: 1, status: 'success', isInvalidated: true });
}

function withdraw(query: Query): void {
  if (inUse.delete(query)) query.setState({ data: undefined, status: query.state.error ? 'error' : 'pending' });
}

/** Takes every copy off the screen, and erases them all. */
export function withdrawCopies(): void {
  void forgetCopies();
  for (const query of inUse.keys()) withdraw(query);
}

/** Fetches every read that holds a copy, on screen or not. */
export const replaceCopies = () =>
  cache.refetchQueries({ predicate: (query) => inUse.has(query) }, { cancelRefetch: false });

/** Call it when a read holds the server's own reply. */
export function noteFreshReply(query: Query): void {
  if (inUse.delete(query)) replaced++;
  keepCopy(urlOf(query), query.state.data);
  findOldestShown();
}

function findOldestShown(): void {
  const times = [...inUse].filter(([query]) => query.isActive()).map(([, seenAt]) => seenAt);
  const oldest = times.length > 0 ? Math.min(...times) : undefined;
  // A read is added while its component renders, and React forbids updating another component at that moment.
  queueMicrotask(() => oldestCopyShown.set(oldest));
}

const isDenial = (error: unknown) => isOwnRefusal(error) && (hasStatus(error, 403) || hasStatus(error, 404));

function follow(event: QueryCacheNotifyEvent): void {
  const { type, query } = event;
  const action = type === 'updated' ? event.action : undefined;
  if (type === 'added') startFromCopy(query);
  else if (type === 'removed') inUse.delete(query);
  else if (action?.type === 'success' && !action.manual) noteFreshReply(query);
  else if (action?.type === 'error' && isDenial(action.error)) {
    dropCopies(urlOf(query));
    withdraw(query);
  }
  if (inUse.size > 0 || oldestCopyShown.get() !== undefined) findOldestShown();
}

/** From now on, each read begins with its last copy, and each reply becomes the next copy. */
export function startFromCopies(): void {
  cache.getQueryCache().subscribe(follow);
}
