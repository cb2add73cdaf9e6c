import { languageOfSetting } from '#contract/language.ts';
import { bookingOn, isComingToAnyDate } from '#core/plans/attendance.ts';
import { heldDatesOf } from '#core/plans/dates.ts';
import { accountIdsOf, type PlanState } from '#core/plans/plan.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import type { Instant } from '#core/time/instant.ts';
import { dateAt } from '#core/time/zone.ts';
import type { Copy } from '#core/write-back/copy.ts';
import type { Wanted } from '#core/write-back/steps.ts';
import { accessAnyAccount } from '#server/features/accounts/access.ts';
import { accessCopyStates } from '#server/features/calendars/write-back/access.ts';
import { writeBackSoon } from '#server/features/calendars/write-back/trigger-actions.ts';
import type { Context } from '#server/platform/context.ts';
import { giveWay } from '#server/platform/fairness/give-way.ts';
import { translate } from '#server/platform/locales/translate.ts';
import { hashToken } from '#server/platform/tokens.ts';
import { accessOutlines, type Participation } from '../access.ts';

/**
 * One copy for each stretch of each date that the person goes to, or may. A series is not written as a series, because
 * every provider has rules of its own for skipped and moved dates.
 */
function copiesOf(ctx: Context, { plan, me, user }: Participation, since: Instant, until = Infinity): Wanted[] {
  const { id: planId, location } = plan;
  const url = `${ctx.config.publicUrl}/events/${planId}`;
  const description = [plan.description, url].filter(Boolean).join('\n\n');
  // Few calendars show that an entry is tentative, so its title says so.
  const unsureTitle = translate(languageOfSetting(user.language), 'maybe_title', { detail: plan.title });
  const textHash = hashToken(JSON.stringify([description, location]));
  return heldDatesOf(plan, since, until).flatMap(({ date, parts, isAllDay, timeZone = plan.timeZone }) => {
    const status = bookingOn(plan, me, date);
    if (!status) return [];
    const isTentative = status === 'tentative';
    const title = isTentative ? unsureTitle : plan.title;
    const zone = ianaZone(timeZone);
    return parts.flatMap(({ start, end }, part) => {
      const days = isAllDay ? { startDate: dateAt(zone, start), endDate: dateAt(zone, end) } : undefined;
      const copy: Copy = { title, description, location, url, isTentative, start, end, days };
      const slot = `${planId} ${plan.timing?.isRecurring ? date : 'once'} ${part}`;
      const hash = hashToken(JSON.stringify([textHash, title, isTentative, start, end, days]));
      return end > since ? { planId, slot, hash, copy } : [];
    });
  });
}

export async function listCopies(ctx: Context, userId: string, since: Instant, limit: number): Promise<Wanted[]> {
  const user = await accessAnyAccount(ctx, 'id', userId);
  let soonest: Wanted[] = [];
  for await (const mine of accessOutlines(ctx, user, { start: since, end: Number.MAX_SAFE_INTEGER })) {
    await giveWay(ctx);
    const more = copiesOf(ctx, mine, since, soonest[limit - 1]?.copy.start);
    if (more.length > 0) soonest = [...soonest, ...more].sort((a, b) => a.copy.start - b.copy.start).slice(0, limit);
  }
  return soonest;
}

/** Asks for the copies of those whose busy time has changed to be written again. An edit concerns everyone who may come. */
export function refreshCopies(ctx: Context, plan: PlanState, change: { rebookedIds: string[]; isEdited: boolean }) {
  const coming = change.isEdited ? accountIdsOf(plan.participants.filter(isComingToAnyDate)) : [];
  return writeBackSoon(ctx, [...change.rebookedIds, ...coming]);
}

export const presentCopies = (ctx: Context, mine: Participation) =>
  accessCopyStates(ctx, mine.user, mine.plan.id, copiesOf(ctx, mine, ctx.clock.now()));
