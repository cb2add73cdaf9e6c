import type { Message } from '#contract/chat/messages.ts';
import { type Thread, withChange, withChanges, withPage } from '#core/chat/thread.ts';
import { SECOND } from '#core/time/instant.ts';
import type { Reply } from '#web/lib/api/client.ts';
import { createStore } from '#web/lib/store.ts';
import { waitAtMost } from '#web/lib/wait.ts';

type Page = Reply<'GET /api/conversations/:id/messages'>;

export interface Span {
  after?: number;
  before?: number;
  limit?: number;
}

interface Source {
  /** The last messages as they were saved on this device, if they were. */
  copy?: () => Page | undefined;
  page: (span: Span) => Promise<Page>;
  changes: (since: number) => Promise<Page>;
}

const LEAD_IN = 20;
/** A thread waits this long for a message that it lacks, and then opens on those that it has. */
const CATCH_UP_PATIENCE = SECOND;

export type LiveThread = ReturnType<typeof createLiveThread>;

/** Keeps this page's copy of a conversation equal to the server's, even when frames are lost, late or repeated. */
export function createLiveThread(source: Source, joinedAfter: number) {
  const store = createStore<Thread<Message>>({ rev: 0, head: joinedAfter, bySeq: new Map() });
  let hasStarted = false;
  let isBehind = false;
  let catchingUp: Promise<void> | undefined;

  async function fetchChanges() {
    try {
      while (isBehind) {
        isBehind = false;
        const { messages, rev, hasMore } = await source.changes(store.get().rev);
        store.set(withChanges(store.get(), messages, rev));
        isBehind ||= hasMore;
      }
    } catch {
      // The next frame, heartbeat or reconnection tries again.
      isBehind = true;
    }
    catchingUp = undefined;
  }

  /** A fetch that is under way may miss the change that prompted this call, so another fetch always follows it. */
  async function catchUp() {
    isBehind = true;
    if (!hasStarted) return;
    catchingUp ??= fetchChanges();
    await catchingUp;
  }

  async function load(span: Span) {
    const { messages } = await source.page(span);
    store.set(withPage(store.get(), messages));
    return messages;
  }

  async function loadAround(seq: number) {
    if (seq > joinedAfter && !store.get().bySeq.has(seq)) await load({ after: Math.max(seq - LEAD_IN, 0) });
  }

  async function start() {
    const copy = source.copy?.();
    const { messages, rev } = copy ?? (await source.page({}));
    if (hasStarted) return;
    hasStarted = true;
    const visible = messages.filter(({ seq }) => seq > joinedAfter);
    store.set(withChanges(store.get(), visible, rev));
    if (copy) void catchUp();
    else if (isBehind) await catchUp();
  }

  return {
    store,
    load,
    catchUp,
    /** Makes sure that a message is held, by default the last, and gives its seq. */
    async reach(wanted = Number.POSITIVE_INFINITY): Promise<number> {
      if (!hasStarted) await start();
      if (wanted > store.get().head && Number.isFinite(wanted)) await waitAtMost(CATCH_UP_PATIENCE, catchUp());
      const seq = Math.min(Math.max(wanted, joinedAfter + 1), store.get().head);
      await loadAround(seq);
      return seq;
    },
    /** The same for a message that someone asked for, and that no other can stand in for. False if there is none. */
    async find(seq: number): Promise<boolean> {
      if (!hasStarted) await start();
      await loadAround(seq);
      return store.get().bySeq.has(seq);
    },
    async receive(message: Message) {
      const next = hasStarted ? withChange(store.get(), message) : 'gap';
      if (next === 'gap') await catchUp();
      else store.set(next);
    },
    /** Catches up if this rev, from a heartbeat or from the list of conversations, is ahead of the thread. */
    async compare(rev = 0) {
      if (isBehind || rev > store.get().rev) await catchUp();
    },
  };
}
