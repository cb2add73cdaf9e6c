import type { Instant } from '../time/instant.ts';
import { refuseUnlessOpen, withBallot } from './answers.ts';
import { cellsOf, type Grid, timeOfCell } from './grid/cells.ts';
import { blankPainting, INKS } from './grid/painting.ts';
import type { OptionTime } from './options.ts';
import { type Participant, type PlanState, withParticipant } from './plan.ts';

// An answer that follows a calendar. It says yes where its owner is known to be free throughout, and no to all else,
// so that nobody can tell busy from maybe or from unknown. It never touches what its owner answered by hand.

export type IsFree = (time: OptionTime) => boolean;

function withCellsFilled(plan: PlanState, grid: Grid, me: Participant, isFree: IsFree): PlanState {
  const former = me.painted ?? blankPainting(grid);
  const painted = cellsOf(grid)
    .map((cell, index) => {
      const isByHand = former[index] !== INKS.blank && former[index] !== INKS.calendar;
      if (isByHand) return former[index];
      return isFree(timeOfCell(grid, cell)) ? INKS.calendar : INKS.blank;
    })
    .join('');
  return painted === me.painted ? plan : withBallot(plan, me, { painted });
}

function withOptionsFilled(plan: PlanState, me: Participant, isFree: IsFree): PlanState {
  const open = plan.options.filter(({ id }) => !me.votes[id] || me.calendarVotes.includes(id));
  const filled = open.map((option) => [option.id, isFree(option) ? 'yes' : 'no'] as const);
  if (filled.every(([id, vote]) => me.votes[id] === vote)) return plan;
  const votes = { ...me.votes, ...Object.fromEntries(filled) };
  return withBallot(plan, me, { votes, calendarVotes: open.map(({ id }) => id) });
}

/** It goes on after the deadline, until the date is set. If nothing differs the state is the same, and nobody hears of it. */
export function withCalendarFilled(plan: PlanState, me: Participant, isFree: IsFree): PlanState {
  if (!me.followsCalendar || plan.state !== 'polling') return plan;
  return plan.grid ? withCellsFilled(plan, plan.grid, me, isFree) : withOptionsFilled(plan, me, isFree);
}

export function withFollowing(plan: PlanState, me: Participant, now: Instant): PlanState {
  refuseUnlessOpen(plan, 'polling', now);
  return me.followsCalendar ? plan : withParticipant(plan, { ...me, followsCalendar: true });
}

/** What the calendar gave is taken back, even after the deadline. Someone who gave nothing by hand has then not answered. */
export function withoutFollowing(plan: PlanState, me: Participant, now: Instant): PlanState {
  refuseUnlessOpen(plan, 'polling', now, true);
  if (!me.followsCalendar) return plan;
  const votes = Object.fromEntries(Object.entries(me.votes).filter(([id]) => !me.calendarVotes.includes(id)));
  const byHand = me.painted?.replaceAll(INKS.calendar, INKS.blank) ?? '';
  const painted = [...byHand].some((ink) => ink !== INKS.blank) ? byHand.replaceAll(INKS.no, INKS.blank) : null;
  return withParticipant(plan, { ...me, followsCalendar: false, calendarVotes: [], votes, painted });
}
