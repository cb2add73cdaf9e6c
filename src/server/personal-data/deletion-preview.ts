import { nextDateOf } from '#core/plans/dates.ts';
import { MAX_HEIRS_OFFERED } from '#core/plans/limits.ts';
import { accountIdsOf } from '#core/plans/plan.ts';
import { truncate } from '#core/text/graphemes.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import { dateAt } from '#core/time/zone.ts';
import { namePeople } from '#server/features/accounts/access.ts';
import { listUnreachable } from '#server/features/plans/news/telling/present.ts';
import { eachPlanToSettle } from '#server/features/plans/participants/succession-actions.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { mapGivingWay } from '#server/platform/fairness/give-way.ts';

const DESCRIPTION_SHOWN = 80;

/** A suspended admin can't sign in, so they would be of no help. */
async function isOnlyAdmin({ db }: Context, user: UserRow): Promise<boolean> {
  if (!user.isAdmin) return false;
  const admins = db.selectFrom('users').select('id').where('isAdmin', '=', 1).where('isSuspended', '=', 0);
  return !(await admins.where('id', '!=', user.id).executeTakeFirst());
}

export async function previewDeletion(ctx: Context, user: UserRow) {
  const plans = await mapGivingWay(ctx, eachPlanToSettle(ctx, user), async ({ plan, heirs }) => {
    const heirIds = accountIdsOf(heirs.slice(0, MAX_HEIRS_OFFERED));
    const memberCount = accountIdsOf(plan.participants).length;
    const next = nextDateOf(plan, ctx.clock.now());
    return {
      id: plan.id,
      title: plan.title,
      location: plan.location,
      description: truncate(plan.description, DESCRIPTION_SHOWN),
      isRecurring: plan.timing?.isRecurring ?? false,
      next: next
        ? { start: next.start, date: next.isAllDay ? dateAt(ianaZone(plan.timeZone), next.start) : null }
        : null,
      memberCount: memberCount - 1,
      guestCount: plan.participants.length - memberCount,
      unreachableCount: (await listUnreachable(ctx, plan)).length,
      heirs: heirIds.map(await namePeople(ctx, heirIds)),
    };
  });
  return { plans, isOnlyAdmin: await isOnlyAdmin(ctx, user) };
}
