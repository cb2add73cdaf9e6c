import type { PushPayload } from '#contract/notifications/kinds.ts';
import { toLine } from '#core/text/line.ts';
import { type Instant, MINUTE } from '#core/time/instant.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { type JobKind, scheduleJob } from '#server/platform/jobs/queue.ts';
import { publish } from '#server/platform/realtime/emit.ts';
import { accessNotifications } from './access.ts';
import { countUnread } from './present.ts';
import { deleteSubscriptions, findDevice, findSubscription } from './push-queries.ts';
import { deliverPush } from './push-service.ts';
import { listQuietTimes } from './quiet-times.ts';
import type { PushSubscriptionRow, PushTarget } from './rows.ts';

interface Push extends Pick<PushPayload, 'title' | 'body' | 'path'> {
  /** The push must not arrive after this, however long quiet hours, retries or a phone that is off hold it up. */
  expiresAt?: Instant;
}

/** A push, or a time at which to ask again, or undefined when there is no longer anything to say. */
type Composed = Push | { askAgainAt: Instant } | undefined;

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
      const payload = {
        title: push.title,
        body: push.body,
        path: push.path,
        tag: topic,
        badge: unread + (await ctx.ports.countUnreadConversations(ctx, device.id)),
      };
      if ((await sendPush(ctx, device, payload, push.expiresAt)) === 'gone') await drop(ctx, device);
    },
  };
}

/** Call this only from a job in the lane of pushes. */
export function sendPush(ctx: Context, target: PushTarget, payload: PushPayload, expiresAt?: Instant) {
  const [title, body] = [toLine(payload.title, MAX_TITLE_LENGTH), toLine(payload.body, MAX_BODY_LENGTH)];
  return deliverPush(ctx, target, { ...payload, title, body }, expiresAt);
}

/** If the app is open in that browser, the topic makes it subscribe again at once. Otherwise it does at its next launch. */
async function drop(ctx: Context, { sessionId, userId, endpoint }: PushSubscriptionRow): Promise<void> {
  await deleteSubscriptions(ctx.db, { sessionId, endpoint });
  publish(ctx, [userId], 'devices');
}

function partsOf(subject: string) {
  const [sessionId = '', topic = ''] = subject.split(' ');
  return { sessionId, topic };
}

export function schedulePushes(ctx: Context, job: JobKind, pushes: { sessionId: string; topic: string }[], delay = 0) {
  const subjects = pushes.map(({ sessionId, topic }) => `${sessionId} ${topic}`);
  return scheduleJob(ctx, job.name, subjects, ctx.clock.now() + delay);
}
