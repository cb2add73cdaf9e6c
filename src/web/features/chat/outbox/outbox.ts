import { t } from 'i18next';
import type { Message } from '#contract/chat/messages.ts';
import { SECOND } from '#core/time/instant.ts';
import { checkSession, doublingDelay } from '#web/lib/api/cache.ts';
import { newClientId, send } from '#web/lib/api/client.ts';
import { fieldErrorsOf, hasStatus, mayPass, messageOf } from '#web/lib/api/error.ts';
import { retryConnection } from '#web/lib/socket/state.ts';
import { toast } from '#web/lib/toast.ts';
import { receiveMessage } from '../sync/threads.ts';
import { isViewing } from '../sync/viewing.ts';
import { createDrafts } from './drafts.ts';
import { openSharedList } from './shared-list.ts';

interface Written {
  conversationId: string;
  content: string;
  replyTo?: number;
  photo?: Blob;
}

export type Outgoing = Written & { clientId: string; createdAt: string };

const retryDelay = doublingDelay(30 * SECOND);

async function post({ conversationId: id, clientId, content, replyTo, photo }: Outgoing): Promise<Message> {
  const image = photo && (await send('POST /api/images', { query: { clientId }, body: photo }));
  const body = { clientId, content, replyTo, photoId: image?.id };
  return send('POST /api/conversations/:id/messages', { params: { id }, body });
}

/**
 * Only the oldest message of a conversation is ever sent, and it leaves the list only once it is answered.
 * Two tabs may both send it: the server knows its `clientId`, so it is stored once, and the order holds.
 */
function createOutbox(userId: string) {
  const list = openSharedList<Outgoing>(userId);
  const drafts = createDrafts(userId);
  const busy = new Set<string>();
  let isOpen = true;
  let failures = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const remove = ({ clientId }: Outgoing) => list.change((all) => all.filter((other) => other.clientId !== clientId));

  function giveBack({ conversationId, content, photo, replyTo }: Outgoing, error: unknown) {
    const problem = fieldErrorsOf(error).content ?? messageOf(error);
    const draft = drafts.get(conversationId);
    const text = [draft.text, content].filter(Boolean).join('\n');
    drafts.change(conversationId, { text, problem, replyTo: draft.replyTo ?? replyTo });
    if (photo && !drafts.photoOf(conversationId)) drafts.attach(conversationId, photo);
    if (!isViewing(conversationId)) {
      const href = `/messages/chat/${conversationId}`;
      toast({ variant: 'destructive', title: t('chat.not_sent'), description: problem, href });
    }
  }

  /** Returns false if the message must stay in the outbox for another try. */
  async function attempt(outgoing: Outgoing): Promise<boolean> {
    try {
      await receiveMessage(await post(outgoing));
    } catch (error) {
      if (hasStatus(error, 401)) checkSession();
      if (!isOpen || mayPass(error) || hasStatus(error, 401)) return false;
      // Another tab may have been refused first, and have already put the message back in the draft.
      if (list.store.get().some(({ clientId }) => clientId === outgoing.clientId)) giveBack(outgoing, error);
    }
    await remove(outgoing);
    return true;
  }

  async function drain(id: string) {
    if (busy.has(id)) return;
    busy.add(id);
    const oldest = () => (isOpen ? list.store.get().find(({ conversationId }) => conversationId === id) : undefined);
    let next = oldest();
    while (next && (await attempt(next))) {
      if (failures > 0) retryConnection();
      failures = 0;
      next = oldest();
    }
    busy.delete(id);
    if (!next) return;
    clearTimeout(timer);
    timer = setTimeout(flush, retryDelay(failures++));
  }

  function flush() {
    for (const { conversationId } of list.store.get()) void drain(conversationId);
  }

  void list.reload().then(flush);
  return {
    waiting: list.store,
    drafts,
    flush,
    async add(written: Written) {
      const outgoing = { ...written, clientId: newClientId(), createdAt: new Date().toISOString() };
      await list.change((all) => [...all, outgoing]);
      await drain(written.conversationId);
    },
    close() {
      isOpen = false;
      clearTimeout(timer);
      list.close();
      drafts.close();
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
