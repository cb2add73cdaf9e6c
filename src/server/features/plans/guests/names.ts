import { accountIdsOf, type PlanState } from '#core/plans/plan.ts';
import { nameKeyOf } from '#core/text/name-key.ts';
import { namePeople } from '#server/features/accounts/access.ts';
import type { Context } from '#server/platform/context.ts';
import { ApiError } from '#server/platform/http/api-error.ts';

/** Of members, only first names are compared, because the guests' page shows no more of them. */
export async function refuseKnownName(ctx: Context, plan: PlanState, name: string): Promise<void> {
  const wanted = nameKeyOf(name);
  if (plan.participants.some(({ guest }) => guest && nameKeyOf(guest.name) === wanted))
    throw new ApiError('name_of_guest');
  const memberIds = accountIdsOf(plan.participants);
  const personOf = await namePeople(ctx, memberIds);
  if (memberIds.some((id) => nameKeyOf(personOf(id).firstName) === wanted)) throw new ApiError('name_of_member');
}
