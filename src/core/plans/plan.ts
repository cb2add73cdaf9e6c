import type { Question } from '../questions/question.ts';
import type { Instant } from '../time/instant.ts';
import type { Interval } from '../time/interval.ts';
import type { PlainDate } from '../time/plain-date.ts';
import type { CoverName } from './covers/covers.ts';
import type { Grid } from './grid/cells.ts';
import type { Exceptions } from './occurrences.ts';
import type { OptionTime } from './options.ts';
import type { Timing } from './timing.ts';

export const ANSWERS = ['accepted', 'declined', 'maybe'] as const;

/** `waiting` is never stored: it is an acceptance for which there is no room yet. */
export const STANDINGS = ['invited', ...ANSWERS, 'waiting'] as const;
export type Standing = (typeof STANDINGS)[number];

export const VOTES = ['yes', 'if_need_be', 'no'] as const;
export type Vote = (typeof VOTES)[number];

export interface Answer {
  status: Exclude<Standing, 'waiting'>;
  plusOnes: number;
  /** The answer's place in the queue for seats. The host's is 0. */
  turn: number;
  answeredAt: Instant;
}

/** An answer to a series as a whole that has since been replaced. It still holds for the dates up to `through`. */
export interface EarlierAnswer extends Answer {
  through: PlainDate;
}

/** What the past dates of a series keep through later changes. `past.ts` has the rules. */
export interface Past {
  /** The dates that stay as they were when the series got new times. */
  dates: Record<PlainDate, { timing: Timing; timeZone: string; isMoved: boolean }>;
  /** The first day on which the present times apply, if there were others before. */
  from: PlainDate | null;
  /** For dates that have ended, the turn from which people had no seat. It is null if everyone had one. */
  firstWaitingTurns: Record<PlainDate, number | null>;
}

/** Who a participant without an account is. Their name proves nothing: only a cookie or a personal link does. */
export interface Guest {
  name: string;
  /** The hashes of the cookies by which their browsers are recognised, oldest first. */
  keyHashes: string[];
  /** The secrets of their personal links are made from these. The first is handed out, and the others came with a merge. */
  linkSeeds: string[];
  /** The latest answer is one that the host gave for them. */
  isAnsweredByHost: boolean;
}

/** Someone in a plan, with their answer to the plan as a whole. They have either a `userId` or a `guest`. */
export interface Participant extends Answer {
  id: string;
  userId: string | null;
  guest: Guest | null;
  /** The host has named this member to run the plan with them. They still answer like any member. */
  isCoHost: boolean;
  /** Answers for single dates of a series, which override the answer to the whole. */
  dates: Record<PlainDate, Answer>;
  /** Oldest first. */
  earlier: EarlierAnswer[];
  /** By option id. */
  votes: Record<string, Vote>;
  /** Their answer to a grid, as a `Painting`. It is null until they give one. */
  painted: string | null;
  /** Their availability answers the poll for them, wherever they have not answered by hand. */
  followsCalendar: boolean;
  /** The ids of the options on which their calendar has voted. */
  calendarVotes: string[];
  /** When a date became theirs after they had answered, through a freed seat, a longer series or a move. */
  bookedAt: Record<PlainDate, Instant>;
  /** For each date that has moved while their answer was kept, the time that they did answer for. */
  keptFrom: Record<PlainDate, Interval>;
  /** The starts of the dates whose clash they have been told of. */
  clashesTold: Instant[];
  createdAt: Instant;
}

export type GuestParticipant = Participant & { guest: Guest };

export type PollOption = OptionTime & { id: string };

/** A whole plan. It is shared between requests, so never change one in place: a rule returns the next state. */
export interface PlanState {
  id: string;
  hostId: string;
  state: 'polling' | 'confirmed' | 'cancelled';
  title: string;
  description: string;
  location: string;
  /** The question that is to settle `location`. Its voters are participants. `place-poll.ts` has the rules. */
  placePoll: Question | null;
  /** The emoji and the cover are null unless the host chose them. `lookOf` then takes them from the title. */
  emoji: string | null;
  cover: CoverName | null;
  /** One of the host's images, which is shown in place of the cover. */
  photoId: string | null;
  timeZone: string;
  /** Null until there is a date. */
  timing: Timing | null;
  exceptions: Exceptions;
  past: Past | null;
  /** From the first to the last of the plan's dates, or of a poll's options. It is worked out when the plan is stored. */
  span: Interval;
  capacity: number | null;
  maxPlusOnes: number;
  deadline: Instant | null;
  quorum: number | null;
  /** Only hosts see other people's votes. `hidden-answers.ts` has the rules. */
  hidesAnswers: boolean;
  /** The hosts are still to be told that everyone has voted. `awaited.ts` has the rules. */
  awaitsAnswers: boolean;
  options: PollOption[];
  /** A poll has either options or a grid. */
  grid: Grid | null;
  /** The things to bring. `claimedBy` is a participant's id. */
  items: { id: string; name: string; claimedBy: string | null }[];
  participants: Participant[];
  /** The conversation in which the plan was posted. */
  postedIn: string | null;
  ideaId: string | null;
  guestToken: string | null;
  /** Rises with each change that calendar apps must take up. `changedAt` is the time of that change. */
  sequence: number;
  changedAt: Instant;
  /** A random value that every save replaces, so that it names this very state. */
  revision: string;
  createdAt: Instant;
}

/** As much of a plan as tells when it takes place, and who has a seat. */
export type PlanCore = Pick<
  PlanState,
  'state' | 'timeZone' | 'timing' | 'exceptions' | 'past' | 'capacity' | 'participants'
>;

/** Core has no randomness, so a rule that makes something is given a source of ids. */
export type NewId = () => string;

export const bareAnswerOf = ({ status, plusOnes, turn, answeredAt }: Answer) => ({
  status,
  plusOnes,
  turn,
  answeredAt,
});

export const accountIdsOf = (some: Pick<Participant, 'userId'>[]) =>
  some.map(({ userId }) => userId).filter((userId) => userId !== null);

export const hasVoted = ({ votes, painted }: Participant) => painted !== null || Object.keys(votes).length > 0;

export const isGuest = (one: Participant): one is GuestParticipant => one.guest !== null;

/** Whether they have answered the plan or one of its dates, or have voted if it has no date yet. */
export const hasReplied = ({ timing }: PlanState, one: Participant) =>
  timing ? [one, ...Object.values(one.dates)].some(({ status }) => status !== 'invited') : hasVoted(one);

/** The order of `participants`. It also settles ties in the queue for seats. */
export const byArrival = (a: Participant, b: Participant) =>
  a.createdAt - b.createdAt || Number(a.id > b.id) - Number(a.id < b.id);

export const findMember = (plan: PlanState, userId: string | undefined) =>
  plan.participants.find((one) => one.userId === userId);

/** True for the host and for co-hosts. `hostId` is the one owner. */
export const isHosting = ({ hostId }: Pick<PlanState, 'hostId'>, one: Participant | undefined) =>
  one !== undefined && (one.userId === hostId || one.isCoHost);

export const hostsOf = (plan: PlanState) => plan.participants.filter((one) => isHosting(plan, one));

export const findGuest = (plan: PlanState, keyHash = '') =>
  plan.participants.find((one): one is GuestParticipant => isGuest(one) && one.guest.keyHashes.includes(keyHash));

export function withParticipant(plan: PlanState, changed: Participant): PlanState {
  return { ...plan, participants: plan.participants.map((one) => (one.id === changed.id ? changed : one)) };
}

/** Who came, went or changed between two states. Rules leave everyone else as the same object, so this is cheap. */
export function compareParticipants(before: PlanState, after: PlanState) {
  const differing = (side: PlanState, other: PlanState) =>
    side.participants.filter((one, index) => one !== other.participants[index]);
  const unmatched = new Map(differing(before, after).map((one) => [one.id, one]));
  const changed: { was?: Participant; is: Participant }[] = [];
  for (const is of differing(after, before)) {
    const was = unmatched.get(is.id);
    unmatched.delete(is.id);
    if (was !== is) changed.push({ was, is });
  }
  return { changed, arrived: changed.flatMap(({ was, is }) => (was ? [] : is)), gone: [...unmatched.values()] };
}
