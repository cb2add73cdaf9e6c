import { clear, createStore as createTable, del, entries, setMany, type UseStore } from 'idb-keyval';
import { DAY, type Instant } from '#core/time/instant.ts';
import { storage } from '../storage.ts';
import { completeCopy } from './released-copies.ts';

/** The reads that the everyday pages need to open with no network. Searches, private links and admin pages are not kept. */
const KEPT = [
  /^\/api\/(instance|auth\/user|user\/settings|blocks|friend-requests|received-invites|meetups|rhythms|availability-asks|calendar\/sources)$/,
  /^\/api\/(notifications|routine)(\/[^/]+)?$/,
  /^\/api\/(availability|friends|events|ideas)(\/[^/]+)?(\?|$)/,
  /^\/api\/conversations(\/[^/]+(\/messages|\/questions)?)?$/,
];
const MOST_KEPT = 200;
const LONGEST_KEPT = 14 * DAY;

export interface Copy<Reply = unknown> {
  reply: Reply;
  seenAt: Instant;
}

/** What is stored, oldest first. It is also held in memory, so that a page has its copy in its very first render. */
let copies = new Map<string, Copy>();
const unsaved = new Set<string>();
let table: UseStore | undefined;

/** IndexedDB may be blocked or full, and then no copy outlives this page. */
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

const urlIn = (key: string) => key.slice(key.indexOf(' ') + 1);
const pathOf = (url: string) => url.replace(/\?.*/, '');
const hasExpired = ({ seenAt }: Copy) => Date.now() - seenAt > LONGEST_KEPT;

function drop(key: string): void {
  copies.delete(key);
  void attempt((reads) => del(key, reads));
}

function prune(): void {
  for (const [key, copy] of copies) if (copies.size > MOST_KEPT || hasExpired(copy)) drop(key);
}

export async function loadCopies(): Promise<void> {
  const held = copies;
  const stored = (await attempt((reads) => entries<string, Copy>(reads))) ?? [];
  // The copies were forgotten while they were being loaded.
  if (copies !== held) return;
  for (const [key, copy] of stored) copy.reply = completeCopy(urlIn(key), copy.reply);
  copies = new Map([...stored.sort(([, a], [, b]) => a.seenAt - b.seenAt), ...held]);
  for (const [key, { reply }] of copies) if (reply === undefined) drop(key);
  prune();
}

export function recall<Reply>(url: string): Copy<Reply> | undefined {
  const copy = copies.get(keyOf(url) ?? '');
  return copy && !hasExpired(copy) ? (copy as Copy<Reply>) : undefined;
}

/** The copies that have the same path as this address, and any parameters, newest first. */
export function recallSiblings<Reply>(url: string): (Copy<Reply> & { params: URLSearchParams })[] {
  const start = `${keyOf(pathOf(url))}?`;
  return [...copies]
    .filter(([key, copy]) => key.startsWith(start) && !hasExpired(copy))
    .map(([key, copy]) => ({ ...(copy as Copy<Reply>), params: new URLSearchParams(key.slice(start.length)) }))
    .sort((a, b) => b.seenAt - a.seenAt);
}

/** A snapshot brings a dozen copies at once, and one transaction for them all ends far sooner than one for each. */
function save(): void {
  prune();
  const changed = [...copies].filter(([key]) => unsaved.has(key));
  unsaved.clear();
  void attempt((reads) => setMany(changed, reads));
}

export function keepCopy(url: string, reply: unknown): void {
  const key = keyOf(url);
  if (!key) return;
  const copy = { reply, seenAt: Date.now() };
  copies.delete(key);
  copies.set(key, copy);
  if (unsaved.size === 0) queueMicrotask(save);
  unsaved.add(key);
}

/** For what I may no longer see. What lies under the same path goes too, such as a friend's other months or a chat's messages. */
export function dropCopies(url: string): void {
  const key = keyOf(pathOf(url));
  for (const other of copies.keys())
    if (other === key || other.startsWith(`${key}?`) || other.startsWith(`${key}/`)) drop(other);
}

/** For a list that has just been read: drops the copies under its path that are of anything no longer in it. */
export function dropCopiesExcept(listUrl: string, ids: Set<string>): void {
  const start = `${keyOf(listUrl)}/`;
  for (const key of copies.keys())
    if (key.startsWith(start) && !ids.has(key.slice(start.length).replace(/[/?].*/, ''))) drop(key);
}

export async function forgetCopies(): Promise<void> {
  copies = new Map();
  await attempt(clear);
}
