import type { z } from 'zod';
import type { bestTimesQuery } from '#contract/plans/grid.ts';
import { cellsOf, type Grid, type Stretch, timesIn } from '#core/plans/grid/cells.ts';
import { gridOf, stretchIn } from '#core/plans/grid/paint.ts';
import { spansOf } from '#core/plans/grid/painting.ts';
import { bestTimesOf, type Heat, heatOf, paintingsOf, votersOver } from '#core/plans/grid/ranking.ts';
import { maySeeAnswers } from '#core/plans/hidden-answers.ts';
import { FIRST_FEW } from '#core/plans/limits.ts';
import { accountIdsOf, type Participant, type PlanState } from '#core/plans/plan.ts';
import { tallyOf } from '#core/plans/tally.ts';
import type { Instant } from '#core/time/instant.ts';
import { namePeople } from '#server/features/accounts/access.ts';
import type { Context } from '#server/platform/context.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import type { Respondent } from '../access.ts';
import { withApiErrors } from '../lock.ts';
import { firstNameOf } from '../participants/present.ts';

/** Nobody learns of anyone else that a cell came from a calendar. Once the date is set, the grid is of no more use. */
export function presentGrid({ plan: { grid, timing }, me }: Respondent) {
  return grid && !timing ? { ...grid, mySpans: spansOf(grid, me?.painted ?? '') } : null;
}

/** A state never changes, so its heat is worked out once however many people watch it. */
const heats = new WeakMap<PlanState, Heat>();

function heatOfEveryone(plan: PlanState, grid: Grid): Heat {
  const heat = heats.get(plan) ?? heatOf(grid, paintingsOf(plan.participants));
  heats.set(plan, heat);
  return heat;
}

function lookAt(grid: Grid, at: Instant) {
  const { from, to } = stretchIn(grid, { start: at, end: at + 1 }, 'at');
  const { start = at, end = at } = cellsOf(grid)[from] ?? {};
  return { cell: { start, end, from, to }, time: timesIn(grid).find((time) => time.from === from) };
}

type Query = z.output<typeof bestTimesQuery>;

function rateTimes(plan: PlanState, { among, at }: Query, now: Instant) {
  const grid = gridOf(plan);
  const chosen = among && new Set(among);
  const people = chosen ? plan.participants.filter(({ id }) => chosen.has(id)) : tallyOf(plan).voters;
  const heat = chosen ? heatOf(grid, paintingsOf(people)) : heatOfEveryone(plan, grid);
  const rate = (time: Stretch) => ({ start: time.start, end: time.end, voters: votersOver(people, time) });
  const looked = at === undefined ? undefined : lookAt(grid, at);
  return {
    answered: people.length,
    cells: heat.cells,
    times: bestTimesOf(heat, now).map(rate),
    cell: looked && rate(looked.cell),
    fromCell: looked?.time && rate(looked.time),
  };
}

export async function presentBestTimes(ctx: Context, { plan, me }: Respondent, query: Query) {
  if (!maySeeAnswers(plan, me)) throw new ApiError('answers_hidden');
  const { times, cell, fromCell, ...counts } = await withApiErrors(async () => rateTimes(plan, query, ctx.clock.now()));
  const shownOf = (all: Participant[]) => (query.names ? all : all.slice(0, FIRST_FEW));
  const shown = [...times, cell, fromCell].flatMap((time) => Object.values(time?.voters ?? {}).flatMap(shownOf));
  const personOf = await namePeople(ctx, new Set(accountIdsOf(shown)));
  const named = (all: Participant[]) => ({
    count: all.length,
    names: shownOf(all).map((one) => firstNameOf(one, personOf)),
  });
  const present = ({ start, end, voters }: (typeof times)[number]) => ({
    start,
    end,
    yes: named(voters.yes),
    ifNeedBe: named(voters.if_need_be),
    missing: named(voters.no),
  });
  return {
    ...counts,
    times: times.map(present),
    at: cell ? { cell: present(cell), time: fromCell ? present(fromCell) : null } : null,
  };
}
