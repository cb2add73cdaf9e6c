import type { Instant } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import { refuseUnlessOpen, withBallot } from '../answers.ts';
import type { Participant, PlanState, Vote } from '../plan.ts';
import { Refusal } from '../refusal.ts';
import { cellsOf, type Grid, locate, type Stretch } from './cells.ts';
import { blankPainting, INKS } from './painting.ts';

/** A null vote takes back what was painted by hand. */
type Stroke = Interval & { vote: Vote | null };

/** `spans` replaces all that was painted by hand, and `changes` only its own cells. A later stroke covers an earlier one. */
export interface Strokes {
  spans?: Stroke[];
  changes?: Stroke[];
}

export function gridOf({ grid }: PlanState): Grid {
  if (!grid) throw new Refusal({ code: 'not_a_grid' });
  return grid;
}

export function stretchIn(grid: Grid, time: Interval, field: string): Stretch {
  if (time.end <= time.start) throw new Refusal({ problem: 'range_reversed', field });
  const stretch = locate(grid, time);
  if (!stretch) throw new Refusal({ problem: 'outside_grid', field });
  return stretch;
}

/** Rounding outwards would offer time that was not painted, and rounding inwards would drop some in silence. */
function wholeCellsIn(grid: Grid, time: Interval, field: string): Stretch {
  const stretch = stretchIn(grid, time, field);
  const cells = cellsOf(grid);
  if (cells[stretch.from]?.start !== time.start || cells[stretch.to - 1]?.end !== time.end)
    throw new Refusal({ problem: 'between_steps', field });
  return stretch;
}

export function withPainted(plan: PlanState, me: Participant, strokes: Strokes, now: Instant, isByHost = false) {
  refuseUnlessOpen(plan, 'polling', now, isByHost);
  const grid = gridOf(plan);
  const former = [...(me.painted ?? blankPainting(grid))];
  const inks = strokes.spans ? former.map((ink) => (ink === INKS.calendar ? ink : INKS.blank)) : former;
  const inkOf = (vote: Vote | null) => (vote && (vote !== 'no' || me.followsCalendar) ? INKS[vote] : INKS.blank);
  for (const field of ['spans', 'changes'] as const) {
    for (const stroke of strokes[field] ?? []) {
      const { from, to } = wholeCellsIn(grid, stroke, field);
      inks.fill(inkOf(stroke.vote), from, to);
    }
  }
  const painted = inks.join('');
  return painted === me.painted ? plan : withBallot(plan, me, { painted });
}
