import type { PlainDate } from '../time/plain-date.ts';
import { answerOn, inTurnOn, standingOf } from './attendance.ts';
import { MOST_FACES } from './limits.ts';
import { hasVoted, type Participant, type PlanState } from './plan.ts';

/** How many participants there are, and how many of them have answered the plan as a whole, or voted in the poll. */
export interface Replies {
  asked: number;
  answered: number;
}

/** A plan that was read without all its participants brings its count with it. */
export type Outline = PlanState & { replies?: Replies };

export function repliesOf({ replies, timing, participants }: Outline): Replies {
  const hasAnswered = timing ? ({ status }: Participant) => status !== 'invited' : hasVoted;
  return replies ?? { asked: participants.length, answered: participants.filter(hasAnswered).length };
}

/** The first few who have a seat on that date. Nobody is going to a poll yet. */
export function firstGoingOf(plan: PlanState, date?: PlainDate): Participant[] {
  if (plan.state !== 'confirmed') return [];
  return plan.participants
    .filter((one) => answerOn(one, date).status === 'accepted')
    .sort(inTurnOn(date))
    .slice(0, MOST_FACES)
    .filter((one) => standingOf(plan, one, date) === 'accepted');
}
