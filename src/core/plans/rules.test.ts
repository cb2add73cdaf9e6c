import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../time/instant.ts';
import { withAnswer, withVotes } from './answers.ts';
import { answerOn, inTurnOn, standingOf, turnoutOf, waitingPlaceOf } from './attendance.ts';
import { nextDateOf, seriesDatesOf } from './dates.ts';
import { withDateChanged, withDetails, withTiming } from './edits.ts';
import { withClaim, withItems, withoutItem } from './items.ts';
import { MAX_DATE_ANSWERS, MAX_MOVED_DATES, MAX_PARTICIPANTS } from './limits.ts';
import { newParticipant, withGuestAdopted, withInvited, withNewcomers, withRemoval } from './participants.ts';
import { ANSWERS, compareParticipants, findMember } from './plan.ts';
import { withOption, withoutOption, withPollDecided } from './polls.ts';
import { compareSeats, withBookingsDated } from './seats.ts';
import { heirsOf } from './succession.ts';
import { tallyOf } from './tally.ts';

const NOW = Date.parse('2027-03-01T07:00:00Z');
const SUNDAYS = {
  startDate: '2027-03-01',
  endDate: '2027-03-31',
  startTime: 1200,
  endTime: 1260,
  timeSlots: [],
  isRecurring: true,
  daysOfWeek: [7],
};

const idsFrom = (ids) => () => ids.shift();

/** Ana hosts Ben, Chloé and Dev every Sunday of March. A participant's id is their user id. */
function series(changes = {}) {
  const participants = [newParticipant('ana', { userId: 'ana', status: 'accepted', turn: 0 }, NOW)];
  const terms = { capacity: null, maxPlusOnes: 2, deadline: null, quorum: null };
  const plan = {
    hostId: 'ana',
    state: 'confirmed',
    timeZone: 'UTC',
    timing: SUNDAYS,
    exceptions: {},
    span: { start: NOW, end: NOW + 28 * DAY },
    options: [],
    items: [],
  };
  const ids = ['ben', 'chloe', 'dev'];
  return withInvited({ ...plan, ...terms, participants, ...changes }, ids, NOW, idsFrom([...ids]));
}

function poll(changes = {}) {
  const optionOn = (day) => ({ id: `day ${day}`, start: NOW + day * DAY, end: NOW + day * DAY + HOUR });
  return [3, 1, 2].reduce(
    (plan, day) => withOption(plan, optionOn(day), NOW),
    series({ state: 'polling', timing: null, ...changes }),
  );
}

const answer = (plan, id, status, more = {}) => withAnswer(plan, findMember(plan, id), { status, ...more }, NOW);
const accept = (plan, ...ids) => ids.reduce((plan, id) => answer(plan, id, 'accepted'), plan);
const vote = (plan, id, day, vote) => withVotes(plan, findMember(plan, id), [{ optionId: `day ${day}`, vote }], NOW);
const standings = (plan, date?) => plan.participants.map((one) => standingOf(plan, one, date));
const idsOf = (some) => some.map(({ id }) => id);

/** Hands out seats one participant at a time. */
function walkQueue(plan, date) {
  const found = new Map();
  let [asked, going] = [0, 0];
  for (const one of plan.participants.toSorted(inTurnOn(date))) {
    const { status, plusOnes } = answerOn(one, date);
    if (status === 'accepted') asked += 1 + plusOnes;
    if (asked <= plan.capacity) going = asked;
    found.set(one, status === 'accepted' && asked > plan.capacity ? 'waiting' : status);
  }
  return { standings: plan.participants.map((one) => found.get(one)), heads: [going, asked - going] };
}

describe('answers', () => {
  test('seats go in turn, and the same answer again keeps its turn', () => {
    const plan = accept(series({ capacity: 2 }), 'dev', 'chloe', 'ben', 'dev', 'chloe');
    expect(standings(plan)).toEqual(['accepted', 'waiting', 'waiting', 'accepted']);
    expect(plan.participants.map((one) => waitingPlaceOf(plan, one))).toEqual([null, 2, 1, null]);
  });

  test('whatever is answered, each standing and count is what a walk down the queue gives', () => {
    const date = fc.constantFrom(undefined, '2027-03-07', '2027-03-14');
    const step = fc.tuple(
      fc.constantFrom('ben', 'chloe', 'dev'),
      fc.constantFrom('accepted', ...ANSWERS),
      fc.record({ date, plusOnes: fc.nat(2) }),
    );
    fc.assert(
      fc.property(fc.array(step), fc.integer({ min: 1, max: 8 }), date, (steps, capacity, date) => {
        const plan = withDetails(
          steps.reduce((plan, step) => answer(plan, ...step), series()),
          { capacity },
          NOW,
        );
        const expected = walkQueue(plan, date);
        const { accepted, waiting } = turnoutOf(plan, date);
        expect({ standings: standings(plan, date), heads: [accepted.heads, waiting.heads] }).toEqual(expected);
      }),
    );
  });

  test('an answer changes one participant, and leaves the earlier state as it was', () => {
    const before = series();
    const copy = structuredClone(before);
    const { changed, arrived, gone } = compareParticipants(
      before,
      answer(before, 'ben', 'maybe', { date: '2027-03-07' }),
    );
    expect([changed.map(({ is }) => is.id), arrived, gone, before]).toEqual([['ben'], [], [], copy]);
  });

  test('a seat that comes free on one date is booked on that date alone', () => {
    const before = accept(series({ capacity: 2 }), 'ben', 'chloe');
    const after = answer(before, 'ben', 'declined', { date: '2027-03-14' });
    const seats = compareSeats(before, after, NOW);
    expect([seats.gained, seats.on('2027-03-14').gained, seats.on('2027-03-21').gained].map(idsOf)).toEqual([
      ['chloe'],
      ['chloe'],
      [],
    ]);
    expect(findMember(withBookingsDated(before, after, seats, NOW), 'chloe').bookedAt).toEqual({ '2027-03-14': NOW });
    expect(compareSeats(before, after, NOW + 14 * DAY).gained).toEqual([]);
  });

  test.for([
    ['host_always_comes', () => answer(series(), 'ana', 'declined')],
    ['deadline_passed', () => answer(series({ deadline: NOW }), 'ben', 'accepted')],
    ['not_in_series', () => answer(series(), 'ben', 'accepted', { date: '2027-03-08' })],
    [
      'not_in_series',
      () => answer(series({ exceptions: { '2027-03-07': 'skipped' } }), 'ben', 'maybe', { date: '2027-03-07' }),
    ],
    ['too_many_plus_ones', () => answer(series(), 'ben', 'accepted', { plusOnes: 3 })],
    ['no_room', () => answer(accept(series({ capacity: 3 }), 'ben', 'dev'), 'ben', 'accepted', { plusOnes: 1 })],
    ['date_not_set', () => answer(poll(), 'ben', 'accepted')],
    ['poll_closed', () => vote(series(), 'ben', 1, 'yes')],
    ['not_found', () => vote(poll(), 'ben', 9, 'yes')],
  ])('a refusal says why: %s', ([reason, change]) => expect(change).toThrow(reason));

  test('a vote on an option that has been removed does not cost the votes that came with it', () => {
    const plan = poll();
    const cast = ['day 9', plan.options[0].id].map((optionId) => ({ optionId, vote: 'no' }));
    const { votes } = findMember(withVotes(plan, findMember(plan, 'ben'), cast, NOW), 'ben');
    expect(votes).toEqual({ [plan.options[0].id]: 'no' });
  });
});

describe('edits', () => {
  test('a new time asks everyone but the host again, and a longer series does not', () => {
    const retimed = (changes) =>
      standings(withTiming(accept(series(), 'ben'), { timing: { ...SUNDAYS, ...changes } }, NOW));
    expect([retimed({ startTime: 1215 })[1], retimed({ endDate: '2027-04-30' })[1]]).toEqual(['invited', 'accepted']);
  });

  test('the next date is found beyond a run of skipped ones', () => {
    const skip = (plan, day) => withDateChanged(plan, `2027-03-${day}`, { isSkipped: true }, NOW);
    expect(nextDateOf(['07', '14', '21'].reduce(skip, series()), NOW).date).toBe('2027-03-28');
  });
});

describe('polls', () => {
  const voted = vote(
    vote(vote(vote(poll(), 'dev', 2, 'yes'), 'ben', 2, 'if_need_be'), 'chloe', 1, 'yes'),
    'chloe',
    2,
    'no',
  );

  test('a tie in yeses goes to the option that more could make, and its votes become answers', () => {
    const decided = withPollDecided(voted, 1, NOW);
    expect([decided.timing.startDate, ...standings(decided)]).toEqual([
      '2027-03-03',
      'accepted',
      'maybe',
      'declined',
      'accepted',
    ]);
    expect(withPollDecided(voted, 2, NOW).state).toBe('cancelled');
  });

  test('a removed option takes its votes with it', () => {
    const { options, silent } = tallyOf(withoutOption(voted, 'day 2'));
    expect([options, options[0].voters.yes, silent].map(idsOf)).toEqual([
      ['day 1', 'day 3'],
      ['chloe'],
      ['ana', 'dev', 'ben'],
    ]);
  });
});

describe('participants', () => {
  const withWine = (plan, me) => withClaim(withItems(plan, ['Wine'], idsFrom(['wine'])), me, 'wine', true);

  test('only the host removes someone else, or what someone else brings', () => {
    const [ana, ben, chloe] = series().participants;
    const plan = withWine(series(), ben);
    expect(() => withRemoval(plan, chloe, ben)).toThrow('host_only');
    expect(() => withoutItem(plan, chloe, 'wine')).toThrow('already_claimed');
    expect([withRemoval(plan, ana, ben).items[0].claimedBy, withoutItem(plan, ana, 'wine').items]).toEqual([null, []]);
  });

  test('an item is listed once whatever its case, but an accent makes another word', () => {
    const plan = withItems(series(), ['Pâte'], idsFrom(['dough']));
    const { items } = withItems(plan, ['PÂTE', 'Pâté', 'pâté'], idsFrom(['one', 'two', 'three']));
    expect(items.map(({ name }) => name)).toEqual(['Pâte', 'Pâté']);
  });

  test('a plan holds only so many', () => {
    const ids = Array.from({ length: MAX_PARTICIPANTS - 3 }, (_, index) => `${index}`);
    const inviting = (ids) => () => withInvited(series(), ids, NOW, idsFrom([...ids]));
    expect(inviting(ids.slice(1))).not.toThrow();
    expect(inviting(ids)).toThrow('list_full');
  });

  test('the plan of an erased host passes to whoever accepted first, and never to someone who did not', () => {
    const heirOf = (plan) => heirsOf(plan, NOW)[0]?.userId;
    expect(heirOf(accept(answer(series(), 'ben', 'maybe'), 'dev', 'chloe'))).toBe('dev');
    expect(heirOf(answer(series(), 'ben', 'maybe'))).toBeUndefined();
    expect(
      heirOf(['ben', 'chloe', 'dev'].reduce((plan, id) => answer(plan, id, 'declined'), series())),
    ).toBeUndefined();
  });

  test('an account takes over a guest’s answer and claim, unless it has an answer of its own', () => {
    const guest = newParticipant('guest', { guest: { name: 'B', keyHashes: ['key'] }, status: 'maybe' }, NOW);
    const plan = withWine(withNewcomers(accept(series(), 'dev'), [guest]), guest);
    const [byBen, byDev] = ['ben', 'dev'].map((id) => withGuestAdopted(plan, guest, id, NOW));
    expect([standings(byBen), byBen.items[0].claimedBy]).toEqual([['accepted', 'maybe', 'invited', 'accepted'], 'ben']);
    expect(standings(byDev)).toEqual(['accepted', 'invited', 'invited', 'accepted']);
  });
});

describe('the limits of a series', () => {
  const daily = series({ timing: { ...SUNDAYS, endDate: '2029-02-28', daysOfWeek: [1, 2, 3, 4, 5, 6, 7] } });
  const dates = seriesDatesOf(daily);
  const moveTo = { startDate: '2027-04-01', endDate: '2027-04-01', startTime: 600, endTime: 660, timeSlots: [] };

  test('moved dates are counted by their stretches, and a series that has too many can still lose one', () => {
    const withMoved = (count) => ({
      ...daily,
      exceptions: Object.fromEntries(dates.slice(1, count + 1).map((date) => [date, moveTo])),
    });
    const moving = (plan, date, moveTo) => () => withDateChanged(plan, date, { moveTo }, NOW);
    const twice = { ...moveTo, startTime: null, endTime: null, timeSlots: ['morning', 'evening'] };
    expect(moving(withMoved(MAX_MOVED_DATES - 1), dates[0], moveTo)).not.toThrow();
    expect(moving(withMoved(MAX_MOVED_DATES - 1), dates[0], twice)).toThrow('too_many_moved_dates');
    expect(moving(withMoved(MAX_MOVED_DATES + 9), dates[1], { ...moveTo, endTime: 700 })).not.toThrow();
    expect(moving(withMoved(MAX_MOVED_DATES + 9), dates[1], undefined)).not.toThrow();
  });

  test('when it is full of answers for single dates, those can be changed but no more can be added', () => {
    const declined = { status: 'declined', plusOnes: 0, turn: 1, answeredAt: NOW };
    const answers = Object.fromEntries(dates.slice(0, 500).map((date) => [date, declined]));
    const crowd = Array.from({ length: MAX_DATE_ANSWERS / 500 }, (_, index) =>
      newParticipant(`fan ${index}`, { userId: `fan ${index}`, dates: answers }, NOW),
    );
    const full = withNewcomers(daily, crowd);
    expect(() => answer(full, 'ben', 'accepted', { date: dates[0] })).toThrow('too_many_date_answers');
    expect(() => withDateChanged(full, dates[0], { moveTo }, NOW)).toThrow('too_many_date_answers');
    expect(() => answer(full, 'fan 0', 'accepted', { date: dates[0] })).not.toThrow();
    expect(() => answer(full, 'ben', 'accepted')).not.toThrow();
  });
});
