import type { Telling } from '#contract/plans/telling.ts';
import { datesOf } from '#core/plans/dates.ts';
import { FIRST_FEW } from '#core/plans/limits.ts';
import { accountIdsOf, type Participant, type PlanState } from '#core/plans/plan.ts';
import { namePeople } from '#server/features/accounts/access.ts';
import type { Hosting } from '#server/features/plans/access.ts';
import { listReachable } from '#server/features/plans/guests/hearing/contacts.ts';
import { listWaitingNotices } from '#server/features/plans/guests/hearing/queries.ts';
import { presentFace } from '#server/features/plans/present.ts';
import type { Context } from '#server/platform/context.ts';
import { fromJson } from '#server/platform/db/json.ts';
import { findTelling, listOutcomes } from './queries.ts';
import { isNewsOf } from './record.ts';

type GroupOf = (people: Participant[]) => Promise<Telling['reached']['told']>;

async function presentLatest(ctx: Context, plan: PlanState, groupOf: GroupOf) {
  const now = ctx.clock.now();
  const row = plan.span.end > now && (await findTelling(ctx.db, { planId: plan.id }));
  if (!row) return null;
  const changed = fromJson(row.dates);
  const dates = (changed.length > 0 ? datesOf(plan) : []).filter(
    ({ date, end }) => changed.includes(date) && end > now,
  );
  if (row.change === 'dates' && dates.length === 0) return null;

  const outcomes = new Map<string | null, keyof Telling['reached']>();
  for (const { participantId, outcome } of await listOutcomes(ctx.db, row)) outcomes.set(participantId, outcome);
  for (const notice of await listWaitingNotices(ctx.db, plan.id))
    if (isNewsOf(row, notice) && outcomes.get(notice.participantId) !== 'told')
      outcomes.set(notice.participantId, 'sending');
  const others = plan.participants.filter(({ userId }) => userId !== plan.hostId);
  const group = (outcome: keyof Telling['reached']) => groupOf(others.filter(({ id }) => outcomes.get(id) === outcome));
  return {
    sequence: row.sequence,
    change: row.change,
    dates: dates.map(({ date }) => date),
    isAskedAgain: row.isAskedAgain === 1,
    isDone: row.isDone === 1,
    reached: {
      members: await group('members'),
      told: await group('told'),
      sending: await group('sending'),
      later: await group('later'),
      untold: await group('untold'),
    },
  };
}

/** Members are one group whatever they were sent. Telling them apart would show the host who has blocked them. */
export async function presentTelling(ctx: Context, { plan, user }: Hosting, listsAll: boolean) {
  const groupOf: GroupOf = async (people) => {
    const listed = listsAll ? people : people.slice(0, FIRST_FEW);
    const personOf = await namePeople(ctx, accountIdsOf(listed));
    const faces = listed.map((one) => ({
      ...presentFace({ user }, one, personOf),
      firstName: one.userId ? personOf(one.userId).firstName : (one.guest?.name ?? ''),
    }));
    return { count: people.length, faces };
  };
  return {
    latest: await presentLatest(ctx, plan, groupOf),
    unreachable: await groupOf(await listUnreachable(ctx, plan)),
  };
}

/** The guests who would get no push and no mail if the plan changed now. */
export async function listUnreachable(ctx: Context, plan: PlanState): Promise<Participant[]> {
  const reachable = new Set((await listReachable(ctx, plan)).map(({ participantId }) => participantId));
  return plan.participants.filter(({ id, userId }) => !userId && !reachable.has(id));
}
