import { expect, test } from 'vitest';
import { HOUR } from '../time/instant.ts';
import { UTC } from '../time/zone.ts';
import { wholeDaysIn } from './options.ts';
import { statusOfDay, statusOfTime } from './own-status.ts';

const DAY = wholeDaysIn(UTC, '2027-03-06', '2027-03-06');

/** "0 unavailable, 8 available" is a day with each status from that hour on. */
function timelineOf(outline) {
  const steps = outline.split(', ').map((step) => step.split(' '));
  const at = (hour = 24) => DAY.start + hour * HOUR;
  return steps.map(([hour, status], index) => ({ start: at(hour), end: at(steps[index + 1]?.[0]), status }));
}

test.for([
  ['0 unavailable, 8 available, 23 unavailable', 'available'],
  ['0 unknown, 9 available, 21 unknown', 'available'],
  ['0 unavailable, 18 available, 23 unavailable', 'partly'],
  ['0 unavailable, 8 available, 12 busy, 14 available', 'partly'],
  ['0 unavailable, 8 available, 22 busy', 'partly'],
  ['0 unavailable, 8 busy, 23 unavailable', 'busy'],
  ['0 unavailable, 8 available, 15 unknown', 'unknown'],
  ['0 unavailable', 'unavailable'],
])('a whole day shows as free only where an answer that follows the calendar says yes: %s', ([outline, shown]) => {
  const timeline = timelineOf(outline);
  expect(statusOfDay(timeline, UTC, DAY)).toBe(shown);
  expect(statusOfTime(timeline, UTC, DAY) === 'available').toBe(shown === 'available');
});
