import { z } from 'zod';
import { COVER_NAMES } from '#core/plans/covers/covers.ts';
import { GRID_STEPS } from '#core/plans/grid/cells.ts';
import { STANDINGS, VOTES } from '#core/plans/plan.ts';
import { person } from '../accounts/accounts.ts';
import { slotName, status } from '../availability/availability.ts';
import { instant, plainDate, timeOfDay } from '../values.ts';
import { planReadQuery } from './inputs.ts';

const standing = z.enum(STANDINGS);
const vote = z.enum(VOTES);
export const named = z.object({ count: z.number(), names: z.array(z.string()).describe('The first few, in turn') });

const occurrence = z.object({
  date: plainDate.describe('Its date in the series, which a move does not change'),
  start: instant,
  end: instant,
  parts: z.array(z.object({ start: instant, end: instant })).describe('Several, for slots that do not touch'),
  isAllDay: z.boolean().describe("Show its dates in the plan's zone, not its instants"),
  isSkipped: z.boolean(),
  isMoved: z.boolean(),
  going: z.number().describe('With plus-ones'),
  myStatus: standing,
  hasOwnAnswer: z.boolean().describe('I answered for this date by itself'),
  timeZone: z.string().optional().describe('Only if it kept its zone when the series got another'),
  hasClash: z.boolean().describe('My calendar has gained something at this time since I accepted. Only I learn it'),
});

const participant = z.object({
  id: z.string().describe('In this plan. It is not a user id'),
  name: z.string().describe('A first name, or what a guest typed'),
  person: person.nullable().describe('Null for a guest, and for everyone when a guest asks'),
  isGuest: z.boolean(),
  isAnsweredByHost: z.boolean().describe('The host gave this guest’s latest answer for them'),
  isHost: z.boolean().describe('The one owner'),
  isCoHost: z.boolean(),
  isMe: z.boolean(),
  status: standing.describe('On the date asked for, otherwise for the whole plan. Those waiting are listed in turn'),
  plusOnes: z.number(),
  votes: z.record(z.string(), vote).describe('By option id'),
});

const face = z.object({
  id: z.string().describe("A participant's id"),
  name: z.string().describe('A full name. When a guest asks, only a first name'),
  imageUrl: z.string().nullable(),
});

export const planSummary = z.object({
  id: z.string(),
  state: z.enum(['polling', 'confirmed', 'cancelled']).describe('A poll keeps its id when it gets its date'),
  title: z.string(),
  location: z.string(),
  emoji: z.string().describe("The host's choice, or else what the title suggests. The same goes for `cover`"),
  cover: z.enum(COVER_NAMES).describe('Its drawing is at /covers/NAME.svg'),
  photoUrl: z.string().nullable().describe('A photo to show in place of the cover'),
  going: z
    .object({ total: z.number().describe('With plus-ones'), faces: z.array(face).describe('The first few, in turn') })
    .describe('On the date asked for, otherwise on the next of `occurrences`, or the last. Nobody, in a poll'),
  replies: z
    .object({ asked: z.number(), answered: z.number() })
    .describe('How many participants there are, and how many have answered the whole plan, or voted in the poll'),
  timeZone: z.string(),
  isRecurring: z.boolean(),
  hostName: z.string(),
  isHost: z.boolean().describe('I am its host or a co-host, and so may run it'),
  isOwner: z.boolean().describe('I am its host, and not a co-host'),
  myStatus: standing,
  hasVoted: z.boolean(),
  isChoosingPlace: z.boolean().optional().describe('Its place is being voted on'),
  awaitsMyPlaceVote: z
    .boolean()
    .optional()
    .describe('Its place is being voted on, and I have neither voted nor declined'),
  isGrid: z.boolean().describe('It is a poll to paint, with a `grid` in place of `options`'),
  hidesAnswers: z
    .boolean()
    .describe('Unless I am a host, the reply is as if nobody else had voted, and `silent` names nobody'),
  deadline: instant.nullable().describe('For answers'),
  occurrences: z.array(occurrence).describe('Soonest first. None while there is no date'),
  conversationId: z.string().nullable().describe('The chat in which it was posted, if I am in it'),
});

const grid = z.object({
  dates: z.array(plainDate),
  startTime: timeOfDay.nullable(),
  endTime: timeOfDay.nullable(),
  stepMinutes: z.literal(GRID_STEPS),
  minutes: z.number(),
  windows: z
    .array(z.object({ date: plainDate, start: instant, end: instant }))
    .describe('The hours of each date. Cells step through them in real time. A whole day is one cell'),
  mySpans: z
    .array(z.object({ start: instant, end: instant, vote, isByCalendar: z.boolean() }))
    .describe('A vote of `no` is time that I have taken back from my calendar'),
});

const placePoll = z.object({
  isMultiple: z.boolean(),
  voterCount: z.number(),
  choices: z.array(
    z.object({
      text: z.string(),
      count: z.number(),
      isPicked: z.boolean().describe('By me'),
      isFromBlocked: z.boolean().describe('Someone whom I have blocked added it'),
      voters: z.array(face).describe('Apart from me. With `people=first`, only the first few'),
    }),
  ),
});

const turnout = z.record(standing, z.object({ count: z.number(), heads: z.number().describe('With plus-ones') }));

export const plan = planSummary.extend({
  grid: grid.nullable(),
  placePoll: placePoll.optional().describe('While its place is being voted on'),
  followsCalendar: z.boolean().describe('My availability answers this poll for me. Only I learn it'),
  calendarVotes: z.array(z.string()).describe('The ids of the options on which my calendar has voted'),
  description: z.string(),
  chosenEmoji: z.string().nullable().describe('Null while it follows the title. The same goes for `chosenCover`'),
  chosenCover: z.enum(COVER_NAMES).nullable(),
  startDate: plainDate.nullable(),
  endDate: plainDate.nullable(),
  startTime: timeOfDay.nullable(),
  endTime: timeOfDay.nullable(),
  timeSlots: z.array(slotName),
  daysOfWeek: z.array(z.number()),
  capacity: z.number().nullable().describe('With the host and plus-ones'),
  maxPlusOnes: z.number(),
  quorum: z
    .number()
    .nullable()
    .describe('At the deadline, the poll confirms its best option if this many said yes, or calls itself off'),
  options: z.array(
    z.object({
      id: z.string(),
      start: instant,
      end: instant,
      firstDate: plainDate.nullable().describe('Null unless it is whole days. Show these dates, not its instants'),
      lastDate: plainDate.nullable(),
      myHint: status.nullable().describe('What my own calendar says. Null for a guest'),
      tally: z.record(vote, named),
      votes: z.array(vote.nullable()).describe('One for each of `voters`'),
    }),
  ),
  voters: z
    .array(face.extend({ firstName: z.string(), isAnsweredByHost: z.boolean() }))
    .describe('The first few who have voted, apart from me'),
  silent: named.extend({ faces: z.array(face) }).describe('Those who have voted on no option, apart from me'),
  people: z.array(participant),
  turnout,
  nextDate: z
    .object({ date: plainDate, people: z.array(participant), turnout })
    .nullable()
    .describe('With `people=first` and no `date`: who comes to the next date of a series, or else to its last'),
  myWaitingPlace: z.number().nullable().describe('From 1, if I am on the waiting list'),
  hasGuests: z.boolean(),
  items: z.array(
    z.object({ id: z.string(), name: z.string(), claimedBy: z.string().nullable().describe("A participant's id") }),
  ),
  guestUrl: z.string().nullable().describe('For the host, while there is a link'),
  personalUrl: z
    .string()
    .nullable()
    .describe('For a guest who has answered: a page that makes another browser this guest'),
  hasBlockedPerson: z.boolean().describe('Someone whom I have blocked can see my answer'),
});

/** For a write that replies with the plan as it now is. */
export const repliesWithPlan = { query: planReadQuery.omit({ voters: true, grid: true }), reply: plan };

export type PlanSummary = z.input<typeof planSummary>;
export type Plan = z.input<typeof plan>;
export type PlanOption = Plan['options'][number];
export type PlacePoll = z.input<typeof placePoll>;
export type PlanOccurrence = z.input<typeof occurrence>;
export type PlanParticipant = z.input<typeof participant>;
