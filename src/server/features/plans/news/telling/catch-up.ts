import { answerOn } from '#core/plans/attendance.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import type { Place } from '#server/features/plans/guests/hearing/access.ts';
import { queueNotices } from '#server/features/plans/guests/hearing/notices.ts';
import type { ContactRow, GuestNews } from '#server/features/plans/guests/hearing/rows.ts';
import type { Context } from '#server/platform/context.ts';
import { fromJson } from '#server/platform/db/json.ts';
import { findOutcome, findTelling } from './queries.ts';
import type { TellingRow } from './rows.ts';

function kindOf({ plan, me }: Place, { change }: TellingRow, date?: PlainDate): GuestNews {
  if (change === 'set') return 'poll_confirmed';
  if (change === 'shortened' && !date) return 'plan_changed';
  const hasAnswer = answerOn(me, date).status !== 'invited';
  if (!date) return hasAnswer ? 'plan_retimed' : 'plan_moved';
  if (plan.exceptions[date] === 'skipped') return 'date_skipped';
  return hasAnswer ? 'date_retimed' : 'date_moved';
}

/**
 * A guest may confirm their address hours after giving it. If the date changed meanwhile and nothing else told them,
 * this sends the news that they asked for. The caller must hold the lock of the plan, which must not be called off.
 */
export async function catchUp(ctx: Context, place: Place, contact: ContactRow): Promise<void> {
  const { plan, me } = place;
  if (plan.changedAt <= contact.askedAt) return;
  const telling = await findTelling(ctx.db, { planId: plan.id });
  const reached = await findOutcome(ctx.db, { participantId: me.id });
  if (!telling || !reached || reached.outcome === 'told') return;
  for (const date of [...(telling.change === 'dates' ? [] : [undefined]), ...fromJson(telling.dates)])
    await queueNotices(ctx, [contact], { kind: kindOf(place, telling, date), date: date ?? null, farewell: null });
}
