import fc from 'fast-check';
import { expect, test } from 'vitest';
import { holds, intervalUpTo, RANGE, schedule, stepsOf, zoneName } from '#test/harness/schedules.ts';
import { finish } from '../steps.ts';
import { ianaZone } from '../time/iana-zone.ts';
import { DAY, HOUR } from '../time/instant.ts';
import { dateAt, instantOn } from '../time/zone.ts';
import { slotsIn } from './slots.ts';
import { slice } from './timeline.ts';
import { viewSchedule } from './view.ts';

const LONG_BEFORE = RANGE.start - 30 * DAY;
const WIDE = { start: RANGE.start - 3 * DAY, end: RANGE.end + 5 * DAY };
const sharedLevel = fc.constantFrom('exact', 'slots');

function seen(schedule, clearance, range = RANGE, now = LONG_BEFORE) {
  const { intervals, isKnown, slots } = finish(viewSchedule(schedule, clearance, range, now));
  return { intervals, isKnown, slots: finish(slots()) };
}

test('sharing nothing looks exactly like having no data, in any zone and at any level', () => {
  fc.assert(
    fc.property(schedule, zoneName, sharedLevel, (schedule, zone, level) => {
      const noData = { zone: ianaZone(zone), sources: [], commitments: [], marks: [] };
      expect(seen(schedule, 'nothing')).toEqual(seen(noData, level));
      expect(seen(noData, level)).toEqual({ intervals: [{ ...RANGE, status: 'unknown' }], isKnown: false, slots: [] });
    }),
  );
});

test('at the slots level, the view tells nothing beyond the status of each slot', () => {
  fc.assert(
    fc.property(schedule, (schedule) => {
      const marks = seen(schedule, 'owner', WIDE).slots.filter(({ status }) => status !== 'unknown');
      const lookalike = { zone: schedule.zone, sources: [], commitments: [], marks };
      expect(seen(schedule, 'slots')).toEqual(seen(lookalike, 'slots'));
    }),
  );
});

test('at the slots level, nobody is free between slots', () => {
  fc.assert(
    fc.property(schedule, (schedule) => {
      const slots = slotsIn(schedule.zone, RANGE);
      const { intervals } = seen(schedule, 'slots');
      for (const step of stepsOf(RANGE).filter((step) => !slots.some(holds(step)))) {
        expect(intervals.find(holds(step)).status).toMatch(/unavailable|unknown/);
      }
    }),
    { numRuns: 50 },
  );
});

test('a narrow range tells no more than a wide one', () => {
  fc.assert(
    fc.property(schedule, sharedLevel, intervalUpTo(30), (schedule, level, part) => {
      expect(seen(schedule, level, part).intervals).toEqual(slice(seen(schedule, level, WIDE).intervals, part));
    }),
    { numRuns: 300 },
  );
});

test("what was booked before the owner's today changes nothing for a friend", () => {
  const now = RANGE.start + 2 * DAY + 5 * HOUR;
  fc.assert(
    fc.property(schedule, sharedLevel, (schedule, level) => {
      const past = { start: RANGE.start, end: instantOn(schedule.zone, dateAt(schedule.zone, now)) };
      const changed = { ...schedule, marks: [...schedule.marks, { ...past, status: 'busy', setAt: 99 }] };
      expect(seen(changed, level, RANGE, now)).toEqual(seen(schedule, level, RANGE, now));
      expect(seen(changed, 'owner', past, now).intervals).toEqual([{ ...past, status: 'busy' }]);
    }),
  );
});
