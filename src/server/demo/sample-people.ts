import type { BusyStatus } from '#core/availability/status.ts';
import type { Weekday } from '#core/time/plain-date.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';

/** Busy time that comes back each week, or every few weeks, in hours of the person's own day. */
export interface Habit {
  days: Weekday[];
  from: number;
  to: number;
  status?: BusyStatus;
  everyWeeks?: number;
}

export interface SamplePerson {
  firstName: string;
  lastName: string;
  /** Where they live. The default is this machine's zone, so that they are neighbours of whoever tries the demo. */
  timeZone?: string;
  city?: string;
  language: 'en' | 'fr';
  /** Someone without habits has no calendar, and shows as unknown. */
  habits?: Habit[];
}

const WORKDAYS: Weekday[] = [1, 2, 3, 4, 5];

export const SAMPLE_PEOPLE = {
  ana: {
    firstName: 'Ana',
    lastName: 'Moreau',
    language: 'en',
    habits: [
      { days: WORKDAYS, from: 9, to: 12.5 },
      { days: [1, 2, 4], from: 13.5, to: 17.5 },
      { days: [2], from: 19, to: 21 },
      { days: [4], from: 19.5, to: 22.5, status: 'tentative', everyWeeks: 2 },
      { days: [6], from: 10, to: 12 },
    ],
  },
  ben: {
    firstName: 'Ben',
    lastName: 'Okafor',
    timeZone: 'America/Montreal',
    city: 'Montréal',
    language: 'en',
    habits: [
      { days: [1, 2, 3, 4], from: 8.5, to: 12 },
      { days: [1, 3], from: 13, to: 17 },
      { days: [5], from: 18, to: 23 },
      { days: [7], from: 9, to: 13, everyWeeks: 2 },
    ],
  },
  chloe: {
    firstName: 'Chloé',
    lastName: 'Lefèvre',
    language: 'fr',
    habits: [
      { days: [2, 3, 4, 5], from: 10, to: 18.5 },
      { days: [1], from: 18.5, to: 22.5 },
      { days: [6, 7], from: 8, to: 23, status: 'unavailable', everyWeeks: 3 },
    ],
  },
  dev: {
    firstName: 'Dev',
    lastName: 'Sharma',
    timeZone: 'Europe/London',
    city: 'London',
    language: 'en',
    habits: [
      { days: [3], from: 18, to: 22, status: 'tentative' },
      { days: [7], from: 12, to: 17, everyWeeks: 2 },
    ],
  },
  eli: { firstName: 'Eli', lastName: 'Rosen', language: 'en' },
  farah: { firstName: 'Farah', lastName: 'Haddad', language: 'fr', habits: [{ days: WORKDAYS, from: 9, to: 17 }] },
} satisfies Record<string, SamplePerson>;

/** A neighbour of Ana's, who works in the day and is out on the same evenings each week. */
function neighbour(firstName: string, lastName: string, eveningsOut: Weekday[], ...more: Habit[]): SamplePerson {
  const habits = [{ days: WORKDAYS, from: 9, to: 17.5 }, { days: eveningsOut, from: 18, to: 23 }, ...more];
  return { firstName, lastName, language: 'fr', habits };
}

/** Of all the week's evenings, these three and Ana share Friday's, Sunday's and the end of Wednesday's. */
export const TABLE = [
  neighbour('Gaël', 'Roux', [1, 6], { days: [3], from: 18, to: 20 }),
  neighbour('Hugo', 'Bernard', [4], { days: [6], from: 12, to: 23, status: 'unavailable' }),
  neighbour(
    'Inès',
    'Benali',
    [2],
    { days: [6], from: 12, to: 23 },
    { days: [1], from: 19, to: 22, status: 'tentative' },
  ),
];

export const CHOIR_LEADER = neighbour('Léa', 'Marchand', [3]);

export const SINGERS = [
  neighbour('Karim', 'Saidi', [1, 5]),
  neighbour('Nour', 'Amrani', [2, 4]),
  neighbour('Oscar', 'Lindqvist', [5]),
  neighbour('Théo', 'Garnier', [1, 2]),
  neighbour('Zoé', 'Petit', [4, 7]),
];

/** The four who know each other best. */
export type SampleUsers = Record<'ana' | 'ben' | 'chloe' | 'dev', UserRow>;
