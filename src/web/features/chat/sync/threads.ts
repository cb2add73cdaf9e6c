import type { Conversation } from '#contract/chat/conversations.ts';
import type { Message } from '#contract/chat/messages.ts';
import { runAround } from '#core/chat/thread.ts';
import { cache, scheduler } from '#web/lib/api/cache.ts';
import { type Reply, read, send, urlOf } from '#web/lib/api/client.ts';
import { isNotFound } from '#web/lib/api/error.ts';
import { dropCopies, keepCopy, recall } from '#web/lib/api/last-seen.ts';
import { createStore } from '#web/lib/store.ts';
import { createLiveThread, type LiveThread } from './live-thread.ts';

/** This many recently opened threads are kept current, so that they open at once, even offline. */
const THREADS_KEPT = 10;
const MESSAGES_KEPT_OFFLINE = 50;

export const threads = new Map<string, LiveThread & { joinedAfter: number }>();

/** Counts the times that the server was restored from a backup, after which nothing that was read before can be trusted. */
export const restores = createStore(0);
let knownEpoch: string | undefined;

export function noteEpoch(epoch: string): void {
  const wasRestored = knownEpoch !== undefined && epoch !== knownEpoch;
  knownEpoch = epoch;
  if (!wasRestored) return;
  threads.clear();
  dropCopies(urlOf('/api/conversations'));
  void scheduler.fetchAll().then(() => restores.set(restores.get() + 1));
}

/** For a conversation that was deleted, or that I am no longer in. */
function forget(id: string): void {
  const url = urlOf('/api/conversations/:id', { params: { id } });
  threads.delete(id);
  dropCopies(url);
  cache.removeQueries({ queryKey: url.split('/'), type: 'inactive' });
}

async function checked<Page extends { epoch: string }>(id: string, request: Promise<Page>): Promise<Page> {
  try {
    const page = await request;
    noteEpoch(page.epoch);
    return page;
  } catch (error) {
    if (isNotFound(error)) forget(id);
    throw error;
  }
}

export const tailQuery = (id: string) => read('/api/conversations/:id/messages', { params: { id }, query: {} });

const urlOfTail = (id: string) => tailQuery(id).queryKey.join('/');

/** A copy from before a restore is of no use, because its revs may since have been given to other changes. */
function recallTail(id: string) {
  const tail = recall<Reply<'GET /api/conversations/:id/messages'>>(urlOfTail(id))?.reply;
  knownEpoch ??= tail?.epoch;
  return tail?.epoch === knownEpoch ? tail : undefined;
}

function createThread(id: string, joinedAfter: number): LiveThread {
  const params = { id };
  return createLiveThread(
    {
      copy: () => recallTail(id),
      page: ({ after, before, limit }) => {
        const query = { after: after?.toString(), before: before?.toString(), limit: limit?.toString() };
        return checked(id, send('GET /api/conversations/:id/messages', { params, query }));
      },
      changes: (since) =>
        checked(id, send('GET /api/conversations/:id/changes', { params, query: { since: `${since}` } })),
    },
    joinedAfter,
  );
}

/** Saves the last messages, for the next visit to open on. Saving the replies to reads would miss the messages that came in frames. */
function keepTail(id: string, { store }: LiveThread): void {
  const thread = store.get();
  if (thread.rev === recallTail(id)?.rev) return;
  const messages = runAround(thread, thread.head).slice(-MESSAGES_KEPT_OFFLINE);
  keepCopy(urlOfTail(id), { messages, rev: thread.rev, epoch: knownEpoch, hasMore: false });
}

/** A member who left and was added again gets a new thread, because they may no longer see the earlier messages. */
export function openThread({ id, joinedAfter }: Conversation): LiveThread {
  const kept = threads.get(id);
  const thread = kept?.joinedAfter === joinedAfter ? kept : { ...createThread(id, joinedAfter), joinedAfter };
  // A thread that a restore has dropped may still get a last reply, and its messages must not be saved as the new ones.
  if (thread !== kept) thread.store.subscribe(() => threads.get(id) === thread && keepTail(id, thread));
  threads.delete(id);
  threads.set(id, thread);
  for (const oldest of [...threads.keys()].slice(0, -THREADS_KEPT)) threads.delete(oldest);
  return thread;
}

/** Takes a message that came in a frame, or in the reply to one of my writes. */
export async function receiveMessage(message: Message): Promise<void> {
  await threads.get(message.conversationId)?.receive(message);
}
