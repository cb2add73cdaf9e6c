import type { Plan } from '#contract/plans/shapes.ts';
import type { Vote } from '#core/plans/tally.ts';

export type PollOption = Plan['options'][number];

/** By option id. `null` takes an answer back. */
export type Ballot = Record<string, Vote | null>;

export const myBallot = (plan: Plan): Ballot => plan.people.find(({ isMe }) => isMe)?.votes ?? {};

export const listOf = (ballot: Ballot) => Object.entries(ballot).map(([optionId, vote]) => ({ optionId, vote }));

export function withMyBallot(plan: Plan, ballot: Ballot): Plan {
  const cast = Object.entries({ ...myBallot(plan), ...ballot }).flatMap(([id, vote]) => (vote ? [[id, vote]] : []));
  const votes = Object.fromEntries(cast);
  return { ...plan, people: plan.people.map((person) => (person.isMe ? { ...person, votes } : person)) };
}
