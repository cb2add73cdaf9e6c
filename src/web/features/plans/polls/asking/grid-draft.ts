import type { Plan } from '#contract/plans/shapes.ts';
import type { GridTerms } from '#core/plans/grid/cells.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { MINUTES_IN_DAY } from '#core/time/time-of-day.ts';

/** A grid's terms as typed. The hours are kept while whole days are chosen, in case the host goes back. */
export interface GridDraft extends Pick<GridTerms, 'dates' | 'stepMinutes' | 'minutes'> {
  hours: Record<'from' | 'to', string>;
}

const HOURS = { from: '10:00', to: '22:00' };

export function draftOfGrid(grid?: Plan['grid']): GridDraft {
  if (!grid) return { dates: [], hours: HOURS, stepMinutes: 60, minutes: 120 };
  const hours = { from: grid.startTime ?? HOURS.from, to: grid.endTime ?? HOURS.to };
  return { dates: grid.dates as PlainDate[], hours, stepMinutes: grid.stepMinutes, minutes: grid.minutes };
}

export function gridInputOf({ dates, hours, stepMinutes, minutes }: GridDraft) {
  const [startTime, endTime] = stepMinutes === MINUTES_IN_DAY ? [null, null] : [hours.from, hours.to];
  return { dates, startTime, endTime, stepMinutes, minutes };
}
