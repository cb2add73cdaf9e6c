/** `seq` numbers messages with no gaps. `rev` is the conversation's count of changes at this message's last change. */
export interface Revised {
  seq: number;
  rev: number;
}

/** The parts of a conversation that a client holds. Each held message has every change up to `rev`. */
export interface Thread<Item extends Revised> {
  rev: number;
  /** The highest seq that is known to exist. */
  head: number;
  bySeq: ReadonlyMap<number, Item>;
}

/** Adds messages from any source, in any order. Of two versions of a message, the higher `rev` wins. */
export function withPage<Item extends Revised>(thread: Thread<Item>, items: readonly Item[]): Thread<Item> {
  const news = items.filter(({ seq, rev }) => rev > (thread.bySeq.get(seq)?.rev ?? 0));
  if (news.length === 0) return thread;
  return {
    rev: thread.rev,
    head: Math.max(thread.head, ...news.map(({ seq }) => seq)),
    bySeq: new Map([...thread.bySeq, ...news.map((item) => [item.seq, item] as const)]),
  };
}

/**
 * Applies `items`, which must be every message that changed up to `rev`. Even those far from the screen are kept,
 * because a page of history that is still loading may bring an older version of them.
 */
export function withChanges<Item extends Revised>(thread: Thread<Item>, items: readonly Item[], rev: number) {
  return { ...withPage(thread, items), rev: Math.max(thread.rev, rev) };
}

/** Applies one change from a frame. On `'gap'` a change was missed: ask for the changes since `thread.rev`. */
export function withChange<Item extends Revised>(thread: Thread<Item>, item: Item): Thread<Item> | 'gap' {
  if (item.rev <= thread.rev) return thread;
  return item.rev === thread.rev + 1 ? withChanges(thread, [item], item.rev) : 'gap';
}

/** The consecutive messages that include `seq` or start right after it. They can be shown with no hole. */
export function runAround<Item extends Revised>({ bySeq }: Thread<Item>, seq: number): Item[] {
  let first = seq + 1;
  while (bySeq.has(first - 1)) first--;
  const run: Item[] = [];
  for (let item = bySeq.get(first); item; item = bySeq.get(item.seq + 1)) run.push(item);
  return run;
}
