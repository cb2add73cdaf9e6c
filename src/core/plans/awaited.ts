import { compareParticipants, hasVoted, type Participant, type PlanState } from './plan.ts';

/** Those who have yet to vote in a poll, or to answer a plan that has its date. Nobody waits for its owner. */
export const awaitedIn = ({ participants, hostId, timing }: PlanState): Participant[] =>
  participants.filter((one) => one.userId !== hostId && (timing ? one.status === 'invited' : !hasVoted(one)));

/**
 * A poll starts to wait when somebody is invited, and stops the first time that nobody is left to answer. People who
 * let themselves in don't start it, as anyone may still follow them through the same link or chat. Nor does a vote that
 * is taken back, which can be one tap on the way to another vote.
 */
export function withWaitUpdated(before: PlanState, next: PlanState, actorId: string | undefined): PlanState {
  if (next.state !== 'polling') return next;
  const isInvited = ({ userId }: Participant) => userId !== null && userId !== actorId;
  const wasWaiting = next.awaitsAnswers || compareParticipants(before, next).arrived.some(isInvited);
  const awaitsAnswers = wasWaiting && awaitedIn(next).length > 0;
  return awaitsAnswers === next.awaitsAnswers ? next : { ...next, awaitsAnswers };
}

/** Whether this change ended the wait, and not by leaving the host alone. */
export const hasEveryoneJustAnswered = (before: PlanState, after: PlanState) =>
  before.awaitsAnswers && !after.awaitsAnswers && after.participants.length > 1;
