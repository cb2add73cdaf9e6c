import { ianaZone } from '#core/time/iana-zone.ts';
import { type Instant, MINUTE, roundDown } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import { UTC } from '#core/time/zone.ts';
import { refuseUnlessOpen } from '../answers.ts';
import { namesTime } from '../occurrences.ts';
import { lapsesAt } from '../options.ts';
import { findMember, type PlanState } from '../plan.ts';
import { withDateSet, withNoWinner } from '../polls.ts';
import { Refusal } from '../refusal.ts';
import { timingOf, wholeDays } from '../timing.ts';
import { cellsOf, type Grid, isByDay, type Stretch } from './cells.ts';
import { gridOf, stretchIn } from './paint.ts';
import { voteOver } from './painting.ts';
import { heatOf, paintingsOf, votersOver } from './ranking.ts';

function timeOfPlan({ timeZone }: PlanState, grid: Grid, stretch: Stretch) {
  const [first, last] = [cellsOf(grid)[stretch.from], cellsOf(grid)[stretch.to - 1]];
  if (isByDay(grid) && first && last) return { timeZone, timing: wholeDays(first.date, last.date) };
  const zone = ianaZone(timeZone);
  const timing = timingOf(zone, stretch);
  // No wall time names the second pass of an hour that the clocks repeat, so such a plan is kept in UTC.
  return namesTime(timing, zone, stretch) ? { timeZone, timing } : { timeZone: 'UTC', timing: timingOf(UTC, stretch) };
}

/** Any time inside the grid can become the plan's date. Each person's weakest cell in it becomes their answer. */
export function withTimePicked(plan: PlanState, wanted: Interval, now: Instant, isByCoHost = false): PlanState {
  refuseUnlessOpen(plan, 'polling', now, true);
  const grid = gridOf(plan);
  // A plan's times are stored to the minute.
  const time = { start: roundDown(wanted.start, MINUTE), end: roundDown(wanted.end, MINUTE) };
  const stretch = stretchIn(grid, time, 'start');
  if (time.end <= now) throw new Refusal({ problem: 'already_past', field: 'start' });
  const { timeZone, timing } = timeOfPlan(plan, grid, stretch);
  return withDateSet(
    { ...plan, timeZone },
    timing,
    ({ painted }) => (painted ? voteOver(painted, stretch) : undefined),
    now,
    isByCoHost,
  );
}

/** At its deadline, a grid confirms the best time that reaches the quorum, and that its host's own painting allows. */
export function withGridDecided(plan: PlanState, quorum: number, now: Instant): PlanState {
  const { ranked } = heatOf(gridOf(plan), paintingsOf(plan.participants));
  const ahead = ranked.filter((time) => lapsesAt(time) > now);
  const hostsPainting = findMember(plan, plan.hostId)?.painted;
  const reachesQuorum = (time?: Stretch) =>
    time !== undefined && votersOver(plan.participants, time).yes.length >= quorum;
  const best = ahead.find((time) => !hostsPainting || voteOver(hostsPainting, time) !== 'no');
  return best && reachesQuorum(best) ? withTimePicked(plan, best, now) : withNoWinner(plan, reachesQuorum(ahead[0]));
}
