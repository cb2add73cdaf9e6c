import fc from 'fast-check';
import { test } from 'vitest';
import { anySequence, expectToFollowModel, FRIENDS, HOST, MODEL_START } from '#test/harness/series-model.ts';
import { parseTimeOfDay } from '../time/time-of-day.ts';
import { withAnswer } from './answers.ts';
import { standingOf } from './attendance.ts';
import { heldDatesOf, spanOfPlan } from './dates.ts';
import { withDateChanged, withDetails, withTiming } from './edits.ts';
import { newParticipant, withInvited, withoutParticipant } from './participants.ts';
import { withPastKept } from './past.ts';
import { findMember } from './plan.ts';
import { Refusal } from './refusal.ts';

const inMinutes = (timing) =>
  timing && { ...timing, startTime: parseTimeOfDay(timing.startTime), endTime: parseTimeOfDay(timing.endTime) };

/** The rules alone, applied as the server applies them. */
function rules() {
  let [plan, now, count] = [undefined, MODEL_START, 0];
  const invited = (plan, ids) => withInvited(plan, ids, now, () => `${count++}`);
  function change(rule) {
    try {
      const next = withPastKept(plan, rule(), now);
      plan = { ...next, span: spanOfPlan(next) };
      return false;
    } catch (error) {
      if (error instanceof Refusal) return true;
      throw error;
    }
  }
  return {
    create(timing, terms) {
      const participants = [newParticipant(HOST, { userId: HOST, status: 'accepted', turn: 0 }, now)];
      const when = { timeZone: 'UTC', timing: inMinutes(timing), exceptions: {}, past: null, createdAt: now };
      const rest = { deadline: null, quorum: null, options: [], items: [] };
      plan = invited({ hostId: HOST, state: 'confirmed', participants, ...when, ...terms, ...rest }, FRIENDS);
    },
    answer: (who, answer) => change(() => withAnswer(plan, findMember(plan, who), answer, now)),
    changeDate: (date, edit) =>
      change(() => withDateChanged(plan, date, { ...edit, moveTo: inMinutes(edit.moveTo) }, now)),
    edit: (edit) =>
      change(() => withTiming(withDetails(plan, edit, now), { ...edit, timing: inMinutes(edit.timing) }, now)),
    leave: (who) => change(() => withoutParticipant(plan, findMember(plan, who).id)),
    invite: (who) => change(() => invited(plan, [who])),
    goTo(instant) {
      now = instant;
    },
    read() {
      const standingsOn = (date) => plan.participants.map((one) => [one.userId, standingOf(plan, one, date)]);
      const held = heldDatesOf(plan, -Infinity);
      return Object.fromEntries(
        held.map(({ date, start }) => [date, { start, ...Object.fromEntries(standingsOn(date)) }]),
      );
    },
  };
}

test('whatever happens to a series, each date has the seats that a plain model gives it', () =>
  fc.assert(
    fc.asyncProperty(anySequence, (steps) => expectToFollowModel(rules(), steps)),
    { seed: Number(process.env.MODEL_SEED ?? 19), numRuns: Number(process.env.MODEL_RUNS ?? 400) },
  ));
