import fc from 'fast-check';
import { expect } from 'vitest';

// A plain model of who has a seat on each date of a series, which shares no code with the product. It holds a record
// for every date, in UTC, and writes down who came as soon as a date ends.

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
/** A Monday. Time passes by whole hours and dates start on the hour, so nothing happens at the very start of one. */
export const MODEL_START = Date.parse('2027-03-01T07:30:00Z');
export const [HOST, ...FRIENDS] = ['ana', 'ben', 'chloe', 'dev'];

const dayOf = (instant) => new Date(instant).toISOString().slice(0, 10);
const lasting = (day, hour) => ({ start: Date.parse(day) + hour * HOUR, end: Date.parse(day) + (hour + 2) * HOUR });
const timeOf = (date) => date.movedTo ?? date.usual;

const who = fc.constantFrom(HOST, ...FRIENDS, ...FRIENDS);
const status = fc.constantFrom('accepted', 'accepted', 'accepted', 'declined', 'maybe');
const plusOnes = fc.constantFrom(undefined, undefined, 0, 1, 2);
const hour = fc.constantFrom(10, 18, 20);
const [index, flag] = [fc.nat(3), fc.boolean()];
const step = (weight, kind, fields) => ({ weight, arbitrary: fc.record({ kind: fc.constant(kind), ...fields }) });

export const anySequence = fc.array(
  fc.oneof(
    step(6, 'answer', { who, status, plusOnes, replacesDates: flag }),
    step(4, 'answer', { who, status, plusOnes, index }),
    step(2, 'move', { index, hour, days: fc.constantFrom(0, -3, 1, 9), keepAnswers: flag }),
    step(1, 'move', { index, isUnchanged: fc.constant(true), keepAnswers: flag }),
    step(1, 'skip', { index }),
    step(1, 'restore', { index, keepAnswers: flag }),
    step(2, 'retime', { hour, weekdays: fc.constantFrom([7], [3], [3, 7]), keepAnswers: flag }),
    step(1, 'retime', { weeksLeft: fc.integer({ min: 2, max: 5 }) }),
    step(1, 'terms', { capacity: fc.constantFrom(null, 2, 3, 4) }),
    step(1, 'terms', { maxPlusOnes: fc.nat(2) }),
    step(1, 'comeOrGo', { who: fc.constantFrom(...FRIENDS) }),
    step(2, 'wait', { hours: fc.constantFrom(3, 12, 48, 100) }),
    step(1, 'wait', { isUntilNextDate: fc.constant(true) }),
  ),
  { minLength: 10, maxLength: 45, size: 'max' },
);

const unanswered = (who, plusOnes = 0) =>
  who === HOST ? { status: 'accepted', plusOnes, ticket: 0 } : { status: 'invited', plusOnes, ticket: -1 };

const datesAhead = (model) => model.dates.filter((date) => !date.came);
const answerOf = (model, who, date) => date?.answers[who] ?? model.whole[who];

function standingsOn(model, date) {
  const queue = Object.keys(model.whole).map((who) => ({ who, ...answerOf(model, who, date) }));
  const standings = {};
  let asked = 0;
  for (const { who, status, plusOnes, ticket } of queue.sort((a, b) => a.ticket - b.ticket)) {
    if (status === 'accepted') asked += 1 + plusOnes;
    standings[who] = status === 'accepted' && ticket > 0 && asked > (model.capacity ?? Infinity) ? 'waiting' : status;
  }
  return standings;
}

/** Gives the series the dates of its rhythm from now on. Returns those that stay at the time they had. */
function layOutDates(model) {
  const { now, hour, weekdays, lastDay } = model;
  const isInRhythm = (day) => day <= lastDay && weekdays.includes(new Date(day).getUTCDay() || 7);
  const hasBegun = (date) => timeOf(date).start <= now;
  const isTooLate = (day) =>
    lasting(day, hour).end <= now || model.dates.some((date) => !date.movedTo && hasBegun(date) && date.day >= day);
  const staying = model.dates.filter(
    (date) => hasBegun(date) || date.usual.start <= now || (isTooLate(date.day) && isInRhythm(date.day)),
  );
  const others = [];
  for (let day = dayOf(now); day <= lastDay; day = dayOf(Date.parse(day) + DAY)) {
    if (!isInRhythm(day) || isTooLate(day) || staying.some((date) => date.day === day)) continue;
    others.push({ day, answers: {}, ...model.dates.find((date) => date.day === day), usual: lasting(day, hour) });
  }
  model.dates = [...staying, ...others].sort((a, b) => a.day.localeCompare(b.day));
  return staying.filter((date) => hasBegun(date) || !date.movedTo);
}

function replaceDateAnswers(model, who) {
  const whole = model.whole[who];
  for (const { answers } of datesAhead(model).filter(({ answers }) => answers[who])) {
    const ticket = answers[who].status === 'accepted' ? answers[who].ticket : model.tickets;
    const isQueueing = whole.status === 'accepted' && model.capacity !== null && ticket !== whole.ticket;
    if (isQueueing) answers[who] = { ...whole, ticket };
    else delete answers[who];
  }
}

function takesASeat(before, after) {
  return datesAhead(before).some((date, at) => {
    const [was, is] = [standingsOn(before, date), standingsOn(after, datesAhead(after)[at])];
    return !date.isSkipped && Object.keys(was).some((who) => was[who] === 'accepted' && is[who] === 'waiting');
  });
}

function askAgain(model, date) {
  for (const [who, { plusOnes }] of Object.entries(model.whole)) date.answers[who] = unanswered(who, plusOnes);
}

const timingOf = ({ hour, weekdays, lastDay }) => ({
  ...{ startDate: dayOf(MODEL_START), endDate: lastDay, startTime: `${hour}:00`, endTime: `${hour + 2}:00` },
  ...{ timeSlots: [], isRecurring: true, daysOfWeek: weekdays },
});

const pick = (dates, index) => dates[index % dates.length];
const notBegun = (model) => model.dates.filter((date) => timeOf(date).start > model.now);

/** Each changes the model, and gives the call to make to the product, or nothing if the step does not apply. */
const STEPS = {
  answer(model, { who, status, plusOnes: wanted, replacesDates, index }) {
    const held = datesAhead(model).filter(({ isSkipped }) => !isSkipped);
    const date = pick(held, index);
    if (!model.whole[who]) return undefined;
    const before = structuredClone(model);
    const former = answerOf(model, who, date);
    const limit = Math.max(model.maxPlusOnes, ['accepted', 'maybe'].includes(former.status) ? former.plusOnes : 0);
    const plusOnes = status === 'declined' ? 0 : (wanted ?? Math.min(former.plusOnes, limit));
    model.tickets += 1;
    const answer = { status, plusOnes, ticket: status === former.status ? former.ticket : model.tickets };
    (date?.answers ?? model.whole)[who] = answer;
    if (replacesDates) replaceDateAnswers(model, who);
    const isHost = who === HOST;
    const neverFits = status === 'accepted' && plusOnes > 0 && plusOnes + (isHost ? 1 : 2) > (model.capacity ?? 99);
    const isHostAway = isHost && !date && status !== 'accepted';
    const isRefused = plusOnes > limit || neverFits || isHostAway || takesASeat(before, model);
    if (isRefused) Object.assign(model, before);
    return { name: 'answer', input: [who, { status, plusOnes: wanted, replacesDates, date: date?.day }], isRefused };
  },
  move(model, { index, hour, days, isUnchanged, keepAnswers }) {
    const date = pick(notBegun(model), index);
    if (!date) return undefined;
    const time = isUnchanged ? timeOf(date) : lasting(dayOf(Date.parse(date.day) + days * DAY), hour);
    if (time.start <= model.now) return undefined;
    if (date.isSkipped || time.start !== timeOf(date).start) {
      Object.assign(date, { movedTo: time, isSkipped: false });
      if (!keepAnswers) askAgain(model, date);
    }
    const { startTime, endTime } = timingOf({ hour: new Date(time.start).getUTCHours() });
    const moveTo = { startDate: dayOf(time.start), endDate: dayOf(time.start), startTime, endTime, timeSlots: [] };
    return { name: 'changeDate', input: [date.day, { moveTo, keepAnswers }] };
  },
  skip(model, { index }) {
    const date = pick(notBegun(model), index);
    if (date) Object.assign(date, { movedTo: undefined, isSkipped: true });
    return date && { name: 'changeDate', input: [date.day, { isSkipped: true }] };
  },
  restore(model, { index, keepAnswers }) {
    const changed = notBegun(model).filter((date) => (date.isSkipped || date.movedTo) && date.usual.start > model.now);
    const date = pick(changed, index);
    if (!date) return undefined;
    Object.assign(date, { movedTo: undefined, isSkipped: false });
    if (!keepAnswers) askAgain(model, date);
    return { name: 'changeDate', input: [date.day, { keepAnswers }] };
  },
  retime(model, { hour = model.hour, weekdays = model.weekdays, weeksLeft, keepAnswers }) {
    const isMove = hour !== model.hour || weekdays.some((day) => !model.weekdays.includes(day));
    const soonestEnd = dayOf(model.now + (weeksLeft ?? 2) * 7 * DAY);
    const lastDay = weeksLeft || model.lastDay < soonestEnd ? soonestEnd : model.lastDay;
    const staying = layOutDates(Object.assign(model, { hour, weekdays, lastDay }));
    for (const who of isMove && !keepAnswers ? Object.keys(model.whole) : []) {
      for (const date of model.dates) {
        if (staying.includes(date)) date.answers[who] = answerOf(model, who, date);
        else delete date.answers[who];
      }
      model.whole[who] = unanswered(who, model.whole[who].plusOnes);
    }
    return { name: 'edit', input: [{ timing: timingOf(model), keepAnswers }] };
  },
  terms(model, { kind: _, ...terms }) {
    Object.assign(model, terms);
    return { name: 'edit', input: [terms] };
  },
  comeOrGo(model, { who }) {
    const isIn = who in model.whole;
    for (const byPerson of [model.whole, ...model.dates.flatMap(({ answers, came }) => [answers, came ?? {}])])
      delete byPerson[who];
    if (!isIn) model.whole[who] = unanswered(who);
    return { name: isIn ? 'leave' : 'invite', input: [who] };
  },
  wait(model, { hours }) {
    const nextStart = Math.min(...notBegun(model).map((date) => timeOf(date).start));
    model.now = hours || nextStart === Infinity ? model.now + (hours ?? 1) * HOUR : nextStart + HOUR / 2;
    return { name: 'goTo', input: [model.now] };
  },
};

function expectedOf(model) {
  const held = model.dates.filter(({ isSkipped }) => !isSkipped);
  return Object.fromEntries(
    held.map((date) => {
      const standings = date.came ?? standingsOn(model, date);
      const everyone = Object.keys(model.whole).map((who) => [who, standings[who] ?? 'invited']);
      return [date.day, { start: timeOf(date).start, ...Object.fromEntries(everyone) }];
    }),
  );
}

/**
 * Runs the steps on the model and on `product`, and compares them after each one. Each of the product's methods but
 * `read` gives true if the change was refused. `read` gives each date's start, and each person's standing on it.
 */
export async function expectToFollowModel(product, steps) {
  const whole = Object.fromEntries([HOST, ...FRIENDS].map((who) => [who, unanswered(who)]));
  const terms = { capacity: 3, maxPlusOnes: 1 };
  const rhythm = { hour: 20, weekdays: [7], lastDay: '2027-03-31' };
  const model = { now: MODEL_START, ...terms, ...rhythm, whole, tickets: 0, dates: [] };
  layOutDates(model);
  await product.create(timingOf(model), terms);
  for (const step of steps) {
    const call = STEPS[step.kind](model, step);
    if (!call) continue;
    for (const date of model.dates) if (timeOf(date).end <= model.now) date.came ??= standingsOn(model, date);
    const isRefused = Boolean(await product[call.name](...call.input));
    expect({ isRefused, dates: await product.read() }, JSON.stringify(call)).toEqual({
      isRefused: Boolean(call.isRefused),
      dates: expectedOf(model),
    });
  }
}
