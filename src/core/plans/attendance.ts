import type { Instant } from '../time/instant.ts';
import type { PlainDate } from '../time/plain-date.ts';

export const ANSWERS = ['accepted', 'declined', 'maybe'] as const;

/** `waiting` is never stored: it is an acceptance for which there is no room yet. */
export const STANDINGS = ['invited', ...ANSWERS, 'waiting'] as const;
export type Standing = (typeof STANDINGS)[number];

/** What a plan makes of the time of someone who has answered it. */
export const STATUS_OF_ANSWER: Partial<Record<Standing, 'busy' | 'tentative'>> = {
  accepted: 'busy',
  maybe: 'tentative',
};

export interface Answer {
  status: Exclude<Standing, 'waiting'>;
  plusOnes: number;
  /** Its place in the queue. The host's is 0. */
  turn: number;
  answeredAt: Instant;
}

export interface Answering extends Answer {
  id: string;
  /** Answers for single dates of a series, which override the one above. */
  dates: Record<PlainDate, Answer>;
}

export type Attendance = Omit<Answer, 'status'> & { status: Standing };

/**
 * Where each person stands on a date, or without one, for the plan as a whole. Seats go strictly in turn: if a smaller
 * party could pass a larger one, a freed seat would later have to be taken back from it.
 */
export function attendanceOf(
  people: readonly Answering[],
  capacity: number | null,
  date?: PlainDate,
): Map<string, Attendance> {
  const answers = people.map((person) => ({ id: person.id, answer: (date && person.dates[date]) || person }));
  let seats = 0;
  return new Map(
    answers
      .sort((a, b) => a.answer.turn - b.answer.turn)
      .map(({ id, answer: { status, plusOnes, turn, answeredAt } }) => {
        if (status === 'accepted') seats += 1 + plusOnes;
        const isWaiting = status === 'accepted' && turn > 0 && seats > (capacity ?? Infinity);
        return [id, { status: isWaiting ? 'waiting' : status, plusOnes, turn, answeredAt }];
      }),
  );
}

export function countGoing(attendance: Map<string, Attendance>): number {
  return [...attendance.values()].reduce(
    (sum, { status, plusOnes }) => sum + (status === 'accepted' ? 1 + plusOnes : 0),
    0,
  );
}
