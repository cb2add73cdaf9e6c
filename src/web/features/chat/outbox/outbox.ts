import { t } from 'i18next';
import { fieldErrorsOf, hasStatus, messageOf } from '#web/lib/api/error.ts';
import { toast } from '#web/lib/toast.ts';
import { isViewing } from '../sync/viewing.ts';
import { createChanges } from './changes.ts';
import { deliver } from './deliver.ts';
import { createDrafts } from './drafts.ts';
import type { Outgoing } from './outgoing.ts';
import { createQueue } from './queue.ts';
import { createUploads } from './uploads.ts';
import { openWaitingList } from './waiting-list.ts';

/**
 * Only the oldest message of a conversation is ever sent, and it leaves the list only once it is answered.
 * Two tabs may both send it: the server knows its `clientId`, so it is stored once, and the order holds.
 */
function createOutbox(userId: string) {
  const list = openWaitingList(userId);
  const drafts = createDrafts(userId);
  const changes = createChanges(userId);
  const uploads = createUploads();
  /** The try that is under way in each conversation. */
  const tries = new Map<string, { outgoing: Outgoing; end: AbortController }>();
  const pending = () => list.store.get().filter(({ problem }) => !problem);

  async function send(outgoing: Outgoing) {
    const end = new AbortController();
    tries.set(outgoing.conversationId, { outgoing, end });
    try {
      await deliver(outgoing, uploads, end.signal);
    } catch (error) {
      if (end.signal.aborted) return;
      throw error;
    } finally {
      tries.delete(outgoing.conversationId);
    }
    await list.markSent(outgoing);
    uploads.forget(outgoing);
  }

  function onRefused(outgoing: Outgoing, error: unknown) {
    if (outgoing.isCancelled) return list.markSent(outgoing);
    const fallback = hasStatus(error, 413) ? t('outbox.too_large') : undefined;
    const cause = fieldErrorsOf(error).content ?? messageOf(error, fallback);
    const upload = uploads.progress.get()[outgoing.clientId];
    const isOnePhoto = upload?.isStuck && outgoing.photos.length > 1;
    const problem = isOnePhoto ? t('outbox.photo_refused', { place: upload.index + 1, cause }) : cause;
    if (!isViewing(outgoing.conversationId)) {
      const href = `/messages/chat/${outgoing.conversationId}`;
      toast({ variant: 'destructive', title: t('chat.not_sent'), description: problem, href });
    }
    return list.markRefused(outgoing, problem);
  }

  /** Ends each try whose message was cancelled, rewritten or put off, in this tab or in another. */
  function endOutdatedTries() {
    for (const [id, { outgoing, end }] of tries) {
      const due = pending().find(({ conversationId }) => conversationId === id);
      const isSame = (['clientId', 'content', 'isCancelled'] as const).every((key) => due?.[key] === outgoing[key]);
      if (!isSame) end.abort();
    }
  }

  const queue = createQueue({ pending, laneOf: ({ conversationId }) => conversationId, send, onRefused });
  /** Only the tab that changed the list sends at once. The others would upload the same photos again. */
  const thenSend =
    <Args extends unknown[]>(change: (...args: Args) => Promise<void>) =>
    (...args: Args) =>
      change(...args).then(queue.flush);

  list.store.subscribe(endOutdatedTries);
  void list.open().then(queue.flush);
  return {
    waiting: list.store,
    uploadProgress: uploads.progress,
    drafts,
    changes,
    add: thenSend(list.add),
    cancel: thenSend(list.cancel),
    rewrite: thenSend(list.rewrite),
    remake: thenSend(list.remake),
    sendOthersFirst: thenSend(list.moveToEnd),
    retry: thenSend((outgoing: Outgoing) => {
      const underWay = tries.get(outgoing.conversationId);
      if (underWay?.outgoing.clientId === outgoing.clientId) underWay.end.abort();
      return list.clearProblem(outgoing);
    }),
    flush() {
      queue.flush();
      changes.flush();
    },
    close() {
      queue.close();
      for (const { end } of tries.values()) end.abort();
      list.close();
      drafts.close();
      changes.close();
    },
  };
}

const outboxes = new Map<string, ReturnType<typeof createOutbox>>();

export function outboxOf(userId: string) {
  const outbox = outboxes.get(userId) ?? createOutbox(userId);
  outboxes.set(userId, outbox);
  return outbox;
}

/** Stops sending. Unsent messages stay stored until this person signs in again. */
export function releaseOutbox(userId: string): void {
  outboxes.get(userId)?.close();
  outboxes.delete(userId);
}
