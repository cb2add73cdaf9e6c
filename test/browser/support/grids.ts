import { expect } from '@playwright/test';
import { inDays } from './calendars.ts';
import { centreOf, press } from './finger.ts';
import { call } from './fixtures.ts';
import { parisTime } from './polls.ts';

/** A grid that starts in two days, from 10:00 to 16:00 in Paris, for a plan of two hours. */
export function askGrid(page, { days = 4, inviteeIds = [], ...terms } = {}, more = {}) {
  const dates = Array.from({ length: days }, (_, day) => inDays(day + 2).toString());
  const grid = { dates, startTime: '10:00', endTime: '16:00', stepMinutes: 60, minutes: 120, ...terms };
  return call(page, 'POST', '/api/polls', { title: 'Rehearsal', inviteeIds, grid, ...more });
}

export const span = (days, from, to, vote = 'yes') => ({
  start: parisTime(days, from),
  end: parisTime(days, to),
  vote,
});

export const painter = (page) => page.getByRole('group', { name: /^(My times|Mes dispos)$/ });
export const heatMap = (page) => page.getByRole('group', { name: 'Who can, when' });

/** Cells are numbered from 0, in the order of time. */
export const cell = (board, index) => board.locator(`[data-paint="${index}"]`);

/** Rests a finger on a cell until it starts to paint. */
export async function hold(page, index) {
  const target = cell(painter(page), index);
  const finger = await press(page, await centreOf(target));
  await expect(target).toHaveAttribute('data-lit');
  return finger;
}

export async function storedSpans(page, path) {
  const { grid } = await call(page, 'GET', path);
  return grid.mySpans.map(({ start, end, vote }) => ({
    start: new Date(start).toISOString(),
    end: new Date(end).toISOString(),
    vote,
  }));
}
