import type { PushPayload } from '#contract/notifications/kinds.ts';
import type { notifications } from '#contract/notifications/notifications.ts';
import type { Body } from '#contract/route.ts';
import { toLine } from '#core/text/line.ts';
import { type Instant, MINUTE } from '#core/time/instant.ts';
import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import type { Caller } from '#server/platform/http/caller.ts';
import { type JobKind, scheduleJob } from '#server/platform/jobs/queue.ts';
import { accessNotifications } from './access.ts';
import { countUnread } from './present.ts';
import { deleteSubscriptions, findDevice, findSubscription, insertSubscription } from './push-queries.ts';
import { deliverPush, isUsableSubscription } from './push-service.ts';
import { listQuietTimes } from './quiet-times.ts';

/** The text of a push, or a time at which to ask again, or undefined when there is no longer anything to say. */
type Composed = Pick<PushPayload, 'title' | 'body' | 'path'> | { askAgainAt: Instant } | undefined;

/** At these lengths, even four-byte characters keep a payload under the 3 kB that every push service accepts. */
const MAX_TITLE_LENGTH = 130;
const MAX_BODY_LENGTH = 400;

/** A waiting push is looked at this often, because quiet hours may be switched off or a shift swapped meanwhile. */
const QUIET_RECHECK = 30 * MINUTE;

/**
 * Makes the job for one kind of push. The job stores only a browser and a topic, and the text is composed at sending
 * time. So a push never tells of something that was read, deleted or muted while it waited.
 */
export function pushJob(
  name: string,
  compose: (ctx: Context, reader: UserRow, topic: string) => Promise<Composed>,
): JobKind {
  return {
    name,
    lane: 'push',
    maxAttempts: 10,
    async ownerOf({ db }, subject) {
      const subscription = await findSubscription(db, partsOf(subject));
      return subscription && { userId: subscription.userId, host: new URL(subscription.endpoint).host };
    },
    async run(ctx, subject) {
      const { sessionId, topic } = partsOf(subject);
      const device = await findDevice(ctx.db, sessionId, ctx.clock.now());
      const push = device && (await compose(ctx, device, topic));
      if (!push) return;
      if ('askAgainAt' in push) return scheduleJob(ctx, name, subject, push.askAgainAt);
      const [quiet] = await listQuietTimes(ctx, device, QUIET_RECHECK);
      const now = ctx.clock.now();
      if (quiet && quiet.start <= now) return scheduleJob(ctx, name, subject, Math.min(quiet.end, now + QUIET_RECHECK));
      const unread = countUnread(await accessNotifications(ctx, device.id));
      await deliverPush(ctx, device, {
        title: toLine(push.title, MAX_TITLE_LENGTH),
        body: toLine(push.body, MAX_BODY_LENGTH),
        path: push.path,
        tag: topic,
        badge: unread + (await ctx.ports.countUnreadConversations(ctx, device.id)),
      });
    },
  };
}

function partsOf(subject: string) {
  const [sessionId = '', topic = ''] = subject.split(' ');
  return { sessionId, topic };
}

export function schedulePushes(ctx: Context, job: JobKind, pushes: { sessionId: string; topic: string }[], delay = 0) {
  const subjects = pushes.map(({ sessionId, topic }) => `${sessionId} ${topic}`);
  return scheduleJob(ctx, job.name, subjects, ctx.clock.now() + delay);
}

export async function subscribe(ctx: Context, user: Caller, { endpoint, keys }: Body<typeof notifications.subscribe>) {
  const subscription = { ...keys, endpoint, sessionId: user.sessionId, userId: user.id };
  if (!isUsableSubscription(subscription)) throw new ApiError('bad_subscription', { field: 'endpoint' });
  await inTransaction(ctx, [`push ${endpoint}`, `push ${user.sessionId}`], async (ctx) => {
    await unsubscribe(ctx, user);
    // Another account may have used this browser before, and must get no more pushes on it.
    await deleteSubscriptions(ctx.db, { endpoint });
    await insertSubscription(ctx.db, subscription);
  });
}

export function unsubscribe(ctx: Context, { sessionId }: Caller): Promise<void> {
  return deleteSubscriptions(ctx.db, { sessionId });
}
