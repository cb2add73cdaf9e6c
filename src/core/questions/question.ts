import { distinctTexts, isSameText } from '../text/same-text.ts';
import { MAX_CHOICES } from './limits.ts';

/** A choice is known by its text, so one that was added offline can be picked before the server has it. */
export interface Choice {
  text: string;
  /** Null for the choices that the question began with. */
  addedBy: string | null;
  voterIds: string[];
}

/** Its voters are accounts in a chat, and participants in a plan. A rule that changes nothing returns it as it is. */
export interface Question {
  isMultiple: boolean;
  choices: Choice[];
}

export interface Vote {
  choice: string;
  isPicked: boolean;
  /** The choice is added if the question lacks it. */
  isNew?: boolean;
}

export const findChoice = <One extends { text: string }>({ choices }: { choices: One[] }, wanted: string) =>
  choices.find(({ text }) => isSameText(text, wanted));

export function withChoices<Some extends Question>(question: Some, texts: string[], addedBy: string | null): Some {
  const added = distinctTexts(texts)
    .filter((text) => !findChoice(question, text))
    .map((text) => ({ text, addedBy, voterIds: [] }));
  return added.length > 0 ? { ...question, choices: [...question.choices, ...added] } : question;
}

export function withoutChoice<Some extends Question>(question: Some, text: string): Some {
  const gone = findChoice(question, text);
  return gone ? { ...question, choices: question.choices.filter((choice) => choice !== gone) } : question;
}

/** Why a vote can't be counted, if it can't. */
export function faultOf(question: Question, { choice, isPicked, isNew }: Vote) {
  if (findChoice(question, choice)) return undefined;
  if (isNew) return question.choices.length < MAX_CHOICES ? undefined : 'too_many_choices';
  return isPicked ? 'choice_gone' : undefined;
}

/** Whether a voter has a choice picked after their vote. With one answer allowed, a new pick replaces the old. */
export function isPickedAfter(vote: Vote, isMultiple: boolean, text: string, wasPicked: boolean): boolean {
  if (isSameText(text, vote.choice)) return vote.isPicked;
  return wasPicked && (isMultiple || !vote.isPicked);
}

/** A vote that has a fault changes nothing. */
export function withVote<Some extends Question>(question: Some, voterId: string, vote: Vote): Some {
  if (faultOf(question, vote)) return question;
  const offered = vote.isNew ? withChoices(question, [vote.choice], voterId) : question;
  const choices = offered.choices.map((choice) => {
    const wasPicked = choice.voterIds.includes(voterId);
    if (isPickedAfter(vote, question.isMultiple, choice.text, wasPicked) === wasPicked) return choice;
    const voterIds = wasPicked ? choice.voterIds.filter((id) => id !== voterId) : [...choice.voterIds, voterId];
    return { ...choice, voterIds };
  });
  return choices.every((choice, index) => choice === question.choices[index]) ? question : { ...question, choices };
}

/** What someone whom I have blocked added stays folded, unless I have picked it. */
export const isFolded = ({ isFromBlocked, isPicked }: { isFromBlocked: boolean; isPicked: boolean }) =>
  isFromBlocked && !isPicked;

/**
 * Whether a member may close a question in a chat, reopen it and remove its choices. Someone must take over from an
 * author who has left. In a group that is an organiser. A plan's chat has none, so there anyone may.
 */
export function mayManage(member: { isAuthor: boolean; hasAuthorLeft: boolean; isOrganiser: boolean; kind: string }) {
  return member.isAuthor || (member.hasAuthorLeft && (member.isOrganiser || member.kind === 'event'));
}

export const hasPicked = ({ choices }: Question, voterId: string) =>
  choices.some(({ voterIds }) => voterIds.includes(voterId));

export const countVoters = ({ choices }: Question) => new Set(choices.flatMap(({ voterIds }) => voterIds)).size;

/** Their picks go, and so do the choices that they added, apart from those that someone else has picked. */
export function withoutVoter<Some extends Question>(question: Some, voterId: string): Some {
  const choices = question.choices.flatMap((choice) => {
    const voterIds = choice.voterIds.filter((id) => id !== voterId);
    if (choice.addedBy !== voterId) return { ...choice, voterIds };
    return voterIds.length > 0 ? { ...choice, addedBy: null, voterIds } : [];
  });
  return { ...question, choices };
}

/** Two voters turn out to be one person, who has one vote. If both have voted, the picks of `keptId` stay. */
export function withVotersMerged<Some extends Question>(question: Some, goneId: string, keptId: string): Some {
  const heirs = hasPicked(question, keptId) ? [] : [keptId];
  const choices = question.choices.map(({ text, addedBy, voterIds }) => ({
    text,
    addedBy: addedBy === goneId ? keptId : addedBy,
    voterIds: voterIds.flatMap((id) => (id === goneId ? heirs : id)),
  }));
  return { ...question, choices };
}

/** The choices with the most votes: several in a tie, and none until someone has voted. */
export function leadersOf<One extends { count: number }>(choices: One[]): One[] {
  const most = Math.max(1, ...choices.map(({ count }) => count));
  return choices.filter(({ count }) => count === most);
}
