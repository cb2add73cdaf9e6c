import { randomUUID } from 'node:crypto';
import type { polls } from '#contract/plans/polls.ts';
import type { Body } from '#contract/route.ts';
import { withOptionCorrected } from '#core/plans/corrections.ts';
import { withGridDecided, withTimePicked } from '#core/plans/grid/pick.ts';
import { withGrid } from '#core/plans/grid/terms.ts';
import { hostsOf } from '#core/plans/plan.ts';
import { withOption, withoutOption, withPollDecided, withWinner } from '#core/plans/polls.ts';
import type { Context } from '#server/platform/context.ts';
import { newId } from '#server/platform/db/new-id.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import type { Hosting, Respondent } from '../access.ts';
import { asHost, createPlan } from '../actions.ts';
import { asParticipant } from '../answers/actions.ts';
import { tell } from '../news/tell.ts';
import { DEADLINE_JOB, planJob } from '../news/timers.ts';
import { storePlan } from '../store.ts';

export const createPoll = (ctx: Context, host: UserRow, wanted: Body<typeof polls.create>) =>
  createPlan(ctx, host, wanted, (blank, now) =>
    wanted.grid
      ? withGrid(blank, wanted.grid, now)
      : (wanted.options ?? []).reduce(
          (plan, time) => withOption(plan, { ...time, id: randomUUID() }, now, 'options'),
          blank,
        ),
  );

export function addOption(ctx: Context, caller: Respondent, body: Body<typeof polls.addOption>) {
  const { clientId, isCorrection, ...wanted } = body;
  return asParticipant(ctx, caller, (plan, me, now) => {
    const id = newId(ctx, me.id, clientId);
    const earlier = plan.options.find((option) => option.id === id);
    if (earlier && isCorrection) return withOptionCorrected(plan, me, earlier, wanted, now, randomUUID);
    return withOption(plan, { ...wanted, id: earlier ? randomUUID() : id }, now);
  });
}

export const removeOption = (ctx: Context, hosting: Hosting, optionId: string) =>
  asHost(ctx, hosting, (plan) => withoutOption(plan, optionId));

/** The contract has made sure that there is an option, or both ends of a time. */
export const pickDate = (ctx: Context, hosting: Hosting, { optionId, start = 0, end = 0 }: Body<typeof polls.pick>) =>
  asHost(ctx, hosting, (plan, now) => {
    const isByCoHost = hosting.user.id !== plan.hostId;
    return optionId
      ? withWinner(plan, optionId, now, isByCoHost)
      : withTimePicked(plan, { start, end }, now, isByCoHost);
  });

/** At its deadline, a poll with a quorum decides for itself. The hosts of a poll that is still open are asked to pick. */
export const deadlineJob = planJob(DEADLINE_JOB, async (ctx, plan, now) => {
  if (plan.state !== 'polling') return;
  const decide = plan.grid ? withGridDecided : withPollDecided;
  const decided = plan.quorum === null ? plan : await storePlan(ctx, plan, decide(plan, plan.quorum, now), undefined);
  if (decided.state === 'polling') await tell(ctx, decided, hostsOf(decided), 'poll_due');
});
