import type { Telling } from '#contract/plans/telling.ts';
import { FIRST_FEW } from '#core/plans/limits.ts';
import { accountIdsOf, type Participant } from '#core/plans/plan.ts';
import { namePeople } from '#server/features/accounts/access.ts';
import { presentFace } from '#server/features/plans/participants/present.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';

/** By participant id. */
export type Outcomes = Map<string | null, keyof Telling['reached']>;

export async function presentGroup(ctx: Context, user: UserRow, people: Participant[], listsAll: boolean) {
  const listed = listsAll ? people : people.slice(0, FIRST_FEW);
  const personOf = await namePeople(ctx, accountIdsOf(listed));
  const faces = listed.map((one) => ({
    ...presentFace({ user }, one, personOf),
    firstName: one.userId ? personOf(one.userId).firstName : (one.guest?.name ?? ''),
  }));
  return { count: people.length, faces };
}

/** Members are one group whatever they were sent. Telling them apart would show the host who has blocked them. */
export async function presentReached(
  ctx: Context,
  user: UserRow,
  people: Participant[],
  outcomes: Outcomes,
  listsAll: boolean,
) {
  const group = (outcome: keyof Telling['reached']) =>
    presentGroup(
      ctx,
      user,
      people.filter(({ id }) => outcomes.get(id) === outcome),
      listsAll,
    );
  return {
    members: await group('members'),
    told: await group('told'),
    sending: await group('sending'),
    later: await group('later'),
    untold: await group('untold'),
  };
}
