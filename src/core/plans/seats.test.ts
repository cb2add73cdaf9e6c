import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answerOn, inTurnOn, standingOf } from './attendance.ts';
import { newParticipant } from './participants.ts';
import { seatingOf } from './seating.ts';
import { compareSeats } from './seats.ts';

const NOW = Date.parse('2027-03-01T07:00:00Z');
const DATES = ['2027-03-07', '2027-03-14', '2027-03-21'];
const TIMING = { startDate: DATES[0], endDate: DATES[2], startTime: null, endTime: null, timeSlots: [] };
const SERIES = {
  state: 'confirmed',
  timeZone: 'UTC',
  timing: { ...TIMING, isRecurring: true, daysOfWeek: [7] },
  exceptions: {},
};

const answer = fc.record({
  status: fc.constantFrom('accepted', 'accepted', 'accepted', 'declined', 'maybe'),
  plusOnes: fc.nat(2),
  turn: fc.nat(9),
});
const dates = fc.dictionary(fc.constantFrom(...DATES), answer, { maxKeys: 2 });
const capacity = fc.option(fc.integer({ min: 1, max: 8 }), { freq: 10 });
const crowd = fc.array(fc.tuple(answer, dates), { minLength: 3, maxLength: 8 });

/** One participant leaves, or gives a new answer to the whole or to some dates. */
const change = fc.tuple(fc.nat(7), fc.oneof(fc.constant(null), answer, fc.record({ dates })));

/** Hands out the seats one participant at a time, and gives everyone's standing by their id. */
function seatPlainly(plan, date) {
  const standings = {};
  let [asked, heads] = [0, 0];
  for (const one of plan.participants.toSorted(inTurnOn(date))) {
    const { status, plusOnes, turn } = answerOn(one, date);
    if (status === 'accepted') asked += 1 + plusOnes;
    standings[one.id] = status === 'accepted' && turn > 0 && asked > (plan.capacity ?? Infinity) ? 'waiting' : status;
    if (standings[one.id] === 'accepted') heads = asked;
  }
  return { standings, heads };
}

test('seats, and who gains or loses one, are those of seating everyone on every date before and after', () => {
  let moveCount = 0;
  const newCapacity = fc.option(capacity, { nil: undefined, freq: 2 });
  const changes = fc.array(change, { maxLength: 2 });
  fc.assert(
    fc.property(crowd, capacity, newCapacity, changes, (crowd, capacity, newCapacity, changes) => {
      const participants = crowd.map(([whole, dates], index) => newParticipant(`${index}`, { ...whole, dates }, NOW));
      const before = { ...SERIES, capacity, participants };
      const edits = new Map(changes);
      const after = {
        ...SERIES,
        capacity: newCapacity === undefined ? capacity : newCapacity,
        participants: participants.flatMap((one, index) => {
          if (!edits.has(index)) return one;
          return edits.get(index) ? { ...one, ...edits.get(index) } : [];
        }),
      };
      const seats = compareSeats(before, after, NOW);
      for (const date of [undefined, ...DATES]) {
        const [was, is] = [seatPlainly(before, date), seatPlainly(after, date)];
        const went = (from, to) =>
          after.participants.filter(({ id }) => was.standings[id] === from && is.standings[id] === to);
        expect(seats.on(date)).toEqual({ gained: went('waiting', 'accepted'), lost: went('accepted', 'waiting') });
        expect(seatingOf(after, date).heads).toBe(is.heads);
        for (const one of after.participants) expect(standingOf(after, one, date)).toBe(is.standings[one.id]);
      }
      moveCount += seats.gained.length + seats.lost.length;
    }),
    { numRuns: 500 },
  );
  expect(moveCount).toBeGreaterThan(100);
});
