import type { Message } from '#contract/chat/messages.ts';
import type { Vote } from '#core/questions/question.ts';
import { send } from '#web/lib/api/client.ts';
import { unsentKeysOf } from '#web/lib/unsent.ts';
import { receiveMessage, threads } from '../sync/threads.ts';
import { createTapQueue } from './tap-queue.ts';

/** What one tap can change about a message that the server has stored. */
export type Change =
  | { kind: 'pin'; pinnedAt?: string }
  | { kind: 'reaction'; emoji: string | null }
  | { kind: 'photo_removal'; photoId: string }
  | { kind: 'vote'; vote: Vote }
  | { kind: 'closing'; isClosed: boolean }
  | { kind: 'choice_removal'; choice: string };

export type WaitingChange = Change & { conversationId: string; seq: number };

function post(change: WaitingChange): Promise<Message> {
  const params = { id: change.conversationId, seq: `${change.seq}` };
  switch (change.kind) {
    case 'photo_removal':
      return send('DELETE /api/conversations/:id/messages/:seq/photos/:photoId', {
        params: { ...params, photoId: change.photoId },
      });
    case 'pin':
      return send('PUT /api/conversations/:id/messages/:seq/pin', {
        params,
        body: { isPinned: Boolean(change.pinnedAt) },
      });
    case 'reaction':
      return send('PUT /api/conversations/:id/messages/:seq/reaction', { params, body: { emoji: change.emoji } });
    case 'vote':
      return send('PUT /api/conversations/:id/messages/:seq/question/vote', { params, body: change.vote });
    case 'closing':
      return send('PUT /api/conversations/:id/messages/:seq/question', { params, body: { isClosed: change.isClosed } });
    case 'choice_removal':
      return send('DELETE /api/conversations/:id/messages/:seq/question/choice', {
        params,
        body: { choice: change.choice },
      });
  }
}

/** These add to what came before them, so each is sent, in order. */
const STEPS: Change['kind'][] = ['vote', 'closing', 'choice_removal', 'photo_removal'];

/** Any other change states the whole of what is wanted, so an earlier one to the same thing need not be sent. */
const replaces = (later: WaitingChange, earlier: WaitingChange) =>
  !STEPS.includes(later.kind) &&
  later.conversationId === earlier.conversationId &&
  later.seq === earlier.seq &&
  later.kind === earlier.kind;

/** Keeps changes as the outbox keeps messages. They have their own queue, so that a slow photo does not hold them up. */
export function createChanges(userId: string) {
  const queue = createTapQueue<WaitingChange>(unsentKeysOf(userId).changes, {
    laneOf: ({ conversationId }) => conversationId,
    send: (change) => post(change).then(receiveMessage),
    catchUp: ({ conversationId }) => void threads.get(conversationId)?.catchUp(),
    replaces,
  });
  return {
    ...queue,
    add: ({ conversationId, seq }: Pick<Message, 'conversationId' | 'seq'>, change: Change) =>
      queue.add({ ...change, conversationId, seq }),
  };
}
