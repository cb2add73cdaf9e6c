import fc from 'fast-check';
import { expect } from 'vitest';
import { outlookOf, timesOf } from '#core/availability/outlook.ts';
import { conflictOf } from '#core/scheduling/conflicts.ts';
import { KINDS_OF_TIME, wholeTimesOf } from '#core/scheduling/kinds-of-time.ts';
import { turnoutAround } from '#core/scheduling/turnout-around.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import { DAY, formatInstant, HOUR, MINUTE } from '#core/time/instant.ts';
import { clipAll, without } from '#core/time/interval.ts';
import { dateAt } from '#core/time/zone.ts';
import { test } from '#test/harness/api-test.ts';
import { DAYS, dutiesOf, isReallyFree, isWithinHours, life, live, markedStatusAt } from '#test/harness/lives.ts';
import { befriend } from '#test/harness/people.ts';
import { holds, stepsOf } from '#test/harness/schedules.ts';
import { parseTimeline } from '#web/features/availability/parse-availability.ts';
import { parseEnds } from '#web/lib/api/instants.ts';

const RANGE = { from: formatInstant(DAYS.start), to: formatInstant(DAYS.end) };

/** Each answer is a claim: `person` is offered for `time`, and if `status` is available, is called free for all of it. */
async function claimsOfSuggestions([asker, required, optional], kind, minutes) {
  const question = { ...RANGE, kind, minutes, userIds: [required.id], optionalUserIds: [optional.id] };
  const { suggestions, closest } = await asker.must.post('/api/suggestions', question);
  const zone = ianaZone(asker.life.timeZone);
  return [...suggestions, ...closest].map(parseEnds).flatMap(({ people, ...time }, index) =>
    people.flatMap(({ userId, status }) => {
      const isOffered = ['available', 'tentative', 'unknown'].includes(status);
      if (index < suggestions.length && userId !== optional.id) expect(isOffered).toBe(true);
      const parts = wholeTimesOf(kind, zone, time)?.flat() ?? [time];
      const night = without([time], parts).map((time) => ({ source: 'night of a weekend', userId, time }));
      return isOffered ? [...parts.map((time) => ({ source: 'suggestion', userId, status, time })), ...night] : [];
    }),
  );
}

async function claimsOfMatches([asker, ...friends], minutes) {
  const idea = await asker.must.post('/api/ideas', { category: 'films', title: 'Film', minutes, minPeople: 2 });
  for (const friend of friends) await friend.must.put(`/api/ideas/${idea.id}/interest`, { interest: 'want' });
  return (await asker.must.get('/api/ideas/matches')).flatMap(({ userIds, otherTimes, ...best }) =>
    clipAll([best, ...otherTimes].map(parseEnds), DAYS).flatMap((time) =>
      userIds.map((userId) => ({ source: 'match', userId, status: 'available', time })),
    ),
  );
}

async function claimsOfMeetups([asker, ...friends]) {
  for (const { id } of friends) await asker.must.put(`/api/friends/${id}`, { label: 'close_friend' });
  return (await asker.must.get('/api/meetups')).flatMap(({ people, proposal }) =>
    clipAll([parseEnds(proposal)], DAYS).flatMap((time) =>
      people.map(({ id }) => ({ source: 'meetup', userId: id, status: 'available', time })),
    ),
  );
}

/** The page works these out from one read, with the functions that are called here. */
async function claimsOfWhoIsFree([asker], now) {
  const { people } = await asker.must.get(`/api/availability?${new URLSearchParams(RANGE)}`);
  const zone = ianaZone(asker.life.timeZone);
  const times = ['now', 'tonight', 'weekend', 'date'].flatMap((occasion) =>
    timesOf(occasion, zone, now, dateAt(zone, now + DAY)),
  );
  // A day's hours and a plan's form draw the same intervals as they are.
  const drawn = people.flatMap(({ userId, intervals }) =>
    intervals
      .map(parseEnds)
      .flatMap(({ status, ...time }) =>
        ['available', 'tentative'].includes(status) ? { source: 'calendar', userId, status, time } : [],
      ),
  );
  const listed = people.flatMap(({ userId, intervals }) =>
    clipAll(times, DAYS).flatMap((time) => {
      const { status, free } = outlookOf(parseTimeline(intervals), time);
      const calledFree = [status === 'available' && time, free].filter(Boolean);
      return calledFree.map((time) => ({ source: 'who is free', userId, status: 'available', time }));
    }),
  );
  return [...drawn, ...listed];
}

/** A plan of `minutes` from each hour of a day, as a tap on that hour offers it and as its form then checks it. */
async function claimsOfPlanning([asker, ...friends], minutes, now) {
  const times = [{ start: RANGE.from, end: RANGE.to }];
  const { people } = await asker.must.post('/api/availability/during', { userIds: friends.map(({ id }) => id), times });
  const timelines = people.map(({ intervals }) => parseTimeline(intervals));
  return Array.from({ length: 24 }, (_, hour) => now + hour * HOUR).flatMap((start) => {
    const { statuses, ...time } = turnoutAround(timelines, { start, end: start + HOUR }, minutes * MINUTE, now - HOUR);
    const hasNoConflict = (index) =>
      !conflictOf(timelines[index], [[time]], { zone: ianaZone(asker.life.timeZone), now: 0 });
    return people
      .filter((_, index) => statuses[index] === 'available' || hasNoConflict(index))
      .map(({ userId }) => ({ source: 'planning', userId, status: 'available', time }));
  });
}

/** People may sleep in the night of a weekend. At `slots`, a shift that lies wholly in that night can't be told from sleep. */
function faultOfNight({ life, duties, isAsker }, instant) {
  const isShown = isAsker || life.sharing === 'exact';
  const isAtWork = duties.some(({ start, shiftEnd }) => instant >= start && instant < shiftEnd);
  const isResting = duties.some(({ shiftEnd, end }) => instant >= shiftEnd && instant < end);
  return isShown && isAtWork && !isResting && !markedStatusAt(life, instant) ? 'is on a shift' : undefined;
}

function faultOf({ status, source }, { life, duties, isAsker }, instant) {
  if (source === 'night of a weekend') return faultOfNight({ life, duties, isAsker }, instant);
  if (status === 'available' && !isReallyFree(life, duties, instant)) return 'is not free';
  // If someone shares nothing, the asker must not be able to see even their shifts or nights.
  if (life.sharing === 'nothing' && !isAsker) return status === 'unknown' ? undefined : 'shares nothing';
  const isOpenedByHand = ['available', 'tentative'].includes(markedStatusAt(life, instant));
  if (duties.some(holds(instant)) && !isOpenedByHand) return 'is on a shift or resting';
  const hasToldZone = isAsker || life.hours || life.calendar || duties.length > 0;
  const isNight = !isWithinHours({ timeZone: life.timeZone }, instant) && !isWithinHours(life, instant);
  return source === 'suggestion' && hasToldZone && isNight && !isOpenedByHand ? 'is asleep' : undefined;
}

const AT_LEISURE = { timeZone: 'Europe/Paris', sharing: 'exact', calendar: [], marks: [] };

/** A fixed example, because random input seldom leaves a weekend's days free and puts a shift in its night. */
const WEEKEND_OF_NIGHTS = [
  [AT_LEISURE, { ...AT_LEISURE, rota: { from: '23:30', hours: 6, restMinutes: 0, days: [true] } }, AT_LEISURE],
  { kinds: ['whole_weekend'], minutes: 120, now: DAYS.start },
];

test('no suggestion, match or list of who is free calls anyone free who is not, or overlaps a shift or rest', async ({
  app,
}) => {
  app.clock.advance(DAYS.start - app.clock.now() - HOUR);
  const counts = { suggestion: 0, match: 0, meetup: 0, calendar: 0, planning: 0, 'who is free': 0 };
  let accounts = 0;
  const question = fc.record({
    kinds: fc.shuffledSubarray([...KINDS_OF_TIME], { minLength: 3, maxLength: 3 }),
    minutes: fc.constantFrom(30, 120, 240),
    now: fc.nat(5 * 24).map((hour) => DAYS.start + hour * HOUR),
  });
  const promise = fc.asyncProperty(fc.tuple(life, life, life), question, async (lives, { kinds, minutes, now }) => {
    const people = await Promise.all(
      lives.map(async (life, index) => {
        const person = await app.signUp(`Sample${accounts++}`);
        await live(person, life);
        return { ...person, life, duties: dutiesOf(life), isAsker: index === 0 };
      }),
    );
    const [asker, ...friends] = people;
    for (const friend of friends) {
      await befriend(friend, asker);
      await friend.must.put(`/api/friends/${asker.id}`, { sharing: friend.life.sharing });
    }
    const claims = await Promise.all([
      ...kinds.map((kind) => claimsOfSuggestions(people, kind, minutes)),
      claimsOfMatches(people, minutes),
      claimsOfMeetups(people),
      claimsOfWhoIsFree(people, now),
      claimsOfPlanning(people, minutes, now),
    ]);
    const faults = claims.flat().flatMap((claim) => {
      if (claim.status === 'available') counts[claim.source]++;
      const index = people.findIndex(({ id }) => id === claim.userId);
      return [claim.time.start, ...stepsOf(claim.time)].flatMap((instant) => {
        const fault = faultOf(claim, people[index], instant);
        return fault ? `${claim.source}: person ${index} ${fault} at ${formatInstant(instant)}` : [];
      });
    });
    expect(faults.slice(0, 3)).toEqual([]);
  });
  // Shrinking would sign up hundreds of people.
  await fc.assert(promise, { numRuns: 30, endOnFailure: true, examples: [WEEKEND_OF_NIGHTS] });
  // A server that called nobody free would pass the check above, so make sure that many claims were checked.
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(20);
});
