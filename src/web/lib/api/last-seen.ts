import { clear, createStore as createTable, del, delMany, entries, get, set, type UseStore } from 'idb-keyval';
import { DAY, type Instant } from '#core/time/instant.ts';
import { storage } from '../storage.ts';
import { createStore } from '../store.ts';
import { ApiError, hasStatus } from './error.ts';

/** The reads that the app needs to open offline, and to show chats, calendars and plans. */
const KEPT = [
  /^\/api\/(auth\/user|user\/settings|blocks|friend-requests|notifications(\/preferences)?|calendar\/sources)$/,
  /^\/api\/(availability|friends|events)(\/[^/]+)?(\?|$)/,
  /^\/api\/conversations(\/[^/]+(\/messages)?)?$/,
];
const MOST_KEPT = 200;
const LONGEST_KEPT = 14 * DAY;

interface Copy<Reply> {
  reply: Reply;
  seenAt: Instant;
}

/** The addresses whose copy stands in for the server's reply, with the time of each. */
export const copiesInUse = createStore<ReadonlyMap<string, Instant>>(new Map());

let table: UseStore | undefined;

/** IndexedDB may be blocked or full, and then there is no copy. */
async function attempt<Result>(use: (table: UseStore) => Promise<Result>): Promise<Result | undefined> {
  try {
    table ??= createTable('bientot-last-seen', 'reads');
    return await use(table);
  } catch {
    return undefined;
  }
}

function keyOf(url: string): string | undefined {
  const reader = storage.get('signedIn');
  return reader && KEPT.some((pattern) => pattern.test(url)) ? `${reader} ${url}` : undefined;
}

export function stopUsingCopy(url: string): void {
  const others = new Map(copiesInUse.get());
  if (others.delete(url)) copiesInUse.set(others);
}

export function keepCopy(url: string, reply: unknown): void {
  const key = keyOf(url);
  if (key && !copiesInUse.get().has(url)) void attempt((reads) => set(key, { reply, seenAt: Date.now() }, reads));
}

/** Reads from the server, or from the last copy when the server can't be reached. */
export async function readOrRecall<Reply>(url: string, read: () => Promise<Reply>): Promise<Reply> {
  const key = keyOf(url);
  if (!key) return read();
  try {
    const reply = await read();
    stopUsingCopy(url);
    if (key === keyOf(url)) keepCopy(url, reply);
    return reply;
  } catch (error) {
    // What I may no longer see must not come back when I am offline.
    if ([401, 403, 404].some((status) => hasStatus(error, status))) void attempt((reads) => del(key, reads));
    const copy = error instanceof ApiError ? undefined : await attempt((reads) => get<Copy<Reply>>(key, reads));
    if (!copy || Date.now() - copy.seenAt > LONGEST_KEPT) throw error;
    copiesInUse.set(new Map(copiesInUse.get()).set(url, copy.seenAt));
    return copy.reply;
  }
}

export async function forgetCopies(): Promise<void> {
  copiesInUse.set(new Map());
  await attempt(clear);
}

export function pruneCopies(): void {
  void attempt(async (reads) => {
    const newestFirst = (await entries<string, Copy<unknown>>(reads)).sort(([, a], [, b]) => b.seenAt - a.seenAt);
    const spare = newestFirst.filter(([, { seenAt }], rank) => rank >= MOST_KEPT || Date.now() - seenAt > LONGEST_KEPT);
    const keys = spare.map(([key]) => key);
    await delMany(keys, reads);
  });
}
