import type { Question } from './question.ts';

// A question is stored as the texts of its choices, and a ballot for each voter. So a vote writes one small row, and
// all that is about one person can be exported or erased.

/** The texts of the choices that one person has picked, and of those that they added. */
export interface Ballot {
  picks: string[];
  added: string[];
}

/** A question with nothing in it about any voter. */
export type Bare<Some extends Question> = Omit<Some, 'choices'> & { choices: string[] };

export const bareOf = <Some extends Question>(question: Some): Bare<Some> => ({
  ...question,
  choices: question.choices.map(({ text }) => text),
});

export function withBallots<Stored extends Bare<Question>>(bare: Stored, ballots: [voterId: string, Ballot][]) {
  const choices = bare.choices.map((text) => ({
    text,
    addedBy: ballots.find(([, { added }]) => added.includes(text))?.[0] ?? null,
    voterIds: ballots.filter(([, { picks }]) => picks.includes(text)).map(([voterId]) => voterId),
  }));
  return { ...(bare as Omit<Stored, 'choices'>), choices };
}

function ballotsOf(question: Question | null): Map<string, Ballot> {
  const ballots = new Map<string, Ballot>();
  function ballotOf(voterId: string): Ballot {
    const ballot = ballots.get(voterId) ?? { picks: [], added: [] };
    ballots.set(voterId, ballot);
    return ballot;
  }
  for (const { text, addedBy, voterIds } of question?.choices ?? []) {
    if (addedBy) ballotOf(addedBy).added.push(text);
    for (const voterId of voterIds) ballotOf(voterId).picks.push(text);
  }
  return ballots;
}

/** The ballots to write, and the voters who no longer have one, between two states of a question. */
export function compareBallots(before: Question | null, after: Question | null) {
  const [were, are] = [ballotsOf(before), ballotsOf(after)];
  return {
    changed: [...are].filter(([voterId, ballot]) => JSON.stringify(ballot) !== JSON.stringify(were.get(voterId))),
    goneIds: [...were.keys()].filter((voterId) => !are.has(voterId)),
  };
}
