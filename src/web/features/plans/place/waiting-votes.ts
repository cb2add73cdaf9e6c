import type { Vote } from '#core/questions/question.ts';
import { createTapQueue } from '#web/features/chat/outbox/tap-queue.ts';
import { cache, scheduler } from '#web/lib/api/cache.ts';
import { send } from '#web/lib/api/client.ts';
import { onReconnect } from '#web/lib/socket/on-reconnect.ts';
import { createStore } from '#web/lib/store.ts';
import { unsentKeysOf } from '#web/lib/unsent.ts';
import { LIGHT, planQuery } from '../queries.ts';

interface WaitingVote {
  planId: string;
  /** The date of a series that was on screen. */
  date?: string;
  vote: Vote;
}

/** The reply is shown before the vote leaves the queue, or the pick would vanish until the plan was read again. */
async function post({ planId: id, date, vote }: WaitingVote): Promise<void> {
  const query = { ...LIGHT, date };
  const plan = await send('PUT /api/events/:id/place-poll/vote', { params: { id }, query, body: vote });
  cache.setQueryData(planQuery(id, { date }).queryKey, plan);
}

/** A member's votes on places that the server does not have yet. They wait offline, like votes in a chat. */
export const waitingVotes = createStore<WaitingVote[]>([]);

let add: ((vote: WaitingVote) => Promise<void>) | undefined;

export const queueVote = (vote: WaitingVote) => add?.(vote);

export function sendPlaceVotes(userId: string, signal: AbortSignal): void {
  const queue = createTapQueue<WaitingVote>(unsentKeysOf(userId).placeVotes, {
    laneOf: ({ planId }) => planId,
    send: post,
    catchUp: ({ planId }) => scheduler.hear([{ kind: 'plan', id: planId }]),
  });
  add = queue.add;
  const stopMirroring = queue.waiting.subscribe(() => waitingVotes.set(queue.waiting.get()));
  onReconnect(queue.flush, signal);
  signal.addEventListener('abort', () => {
    stopMirroring();
    queue.close();
    add = undefined;
    waitingVotes.set([]);
  });
}
