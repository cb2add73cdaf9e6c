import type { Question } from '../questions/question.ts';
import { isHosting, type Participant, type PlanState } from './plan.ts';
import { Refusal } from './refusal.ts';
import { type Outline, repliesOf } from './replies.ts';

/** Whether this participant may see other people's votes. A visitor who has not answered yet is no participant. */
export const maySeeAnswers = (plan: Pick<PlanState, 'hostId' | 'hidesAnswers'>, me: Participant | undefined) =>
  !plan.hidesAnswers || isHosting(plan, me);

/** The choice is final once the poll has ended, so votes that were hidden then stay hidden for good. */
export function withAnswersHidden(plan: PlanState, hidesAnswers = plan.hidesAnswers): PlanState {
  if (hidesAnswers === plan.hidesAnswers) return plan;
  if (plan.state !== 'polling') throw new Refusal({ code: 'poll_closed' });
  return { ...plan, hidesAnswers };
}

const NO_BALLOT = { votes: {}, painted: null, followsCalendar: false, calendarVotes: [] };

/**
 * The participant as if they had never voted. A first vote also gives a turn in the queue, so that is put back too,
 * unless they have answered for the plan's date, which everyone may see.
 */
export function withoutVotes({ timing }: PlanState, one: Participant): Participant {
  const hasOpenAnswer = timing !== null && one.status !== 'invited';
  if (hasOpenAnswer) return { ...one, ...NO_BALLOT };
  const guest = one.guest && {
    ...one.guest,
    isAnsweredByHost: timing !== null && hasDateAnswer(one) && one.guest.isAnsweredByHost,
  };
  return { ...one, ...NO_BALLOT, guest, turn: Math.min(one.turn, 1) };
}

function withOnlyPicksOf(poll: Question, me: Participant | undefined): Question {
  const choices = poll.choices.map((one) => ({ ...one, voterIds: one.voterIds.filter((id) => id === me?.id) }));
  return { ...poll, choices };
}

const hasDateAnswer = ({ dates }: Participant) => Object.values(dates).some(({ status }) => status !== 'invited');

/**
 * The plan with nothing in it that `me` may not see. Replies are built from this state, so a new field can't give a
 * hidden vote away. It must never be saved.
 */
export function asSeenBy(plan: Outline, me: Participant | undefined): Outline {
  if (maySeeAnswers(plan, me)) return plan;
  const participants = plan.participants.map((one) => (one === me ? one : withoutVotes(plan, one)));
  const placePoll = plan.placePoll && withOnlyPicksOf(plan.placePoll, me);
  if (plan.timing) return { ...plan, participants, placePoll };
  const { answered } = repliesOf({ ...plan, participants, replies: undefined });
  return { ...plan, participants, placePoll, replies: { asked: repliesOf(plan).asked, answered } };
}
