import type { Interval } from '../time/interval.ts';

/**
 * From weakest to strongest: where two overlap, the stronger wins. `partly` only sums up a stretch, such as a slot, of
 * which some hours are free. It never appears in a person's exact availability.
 */
export const STATUSES = ['available', 'tentative', 'partly', 'unknown', 'busy', 'unavailable'] as const;
export type Status = (typeof STATUSES)[number];

/** The API was released without `partly`, so it sends that status as `tentative` with `isPartlyFree`. */
export const API_STATUSES = ['available', 'tentative', 'unknown', 'busy', 'unavailable'] as const;

export interface ApiStatus {
  status: (typeof API_STATUSES)[number];
  isPartlyFree?: boolean;
}

export const toApiStatus = (status: Status): ApiStatus =>
  status === 'partly' ? { status: 'tentative', isPartlyFree: true } : { status };

export const fromApiStatus = ({ status, isPartlyFree }: ApiStatus): Status => (isPartlyFree ? 'partly' : status);

/** What a calendar can say about a time. */
export const BUSY_STATUSES = ['tentative', 'busy', 'unavailable'] as const;
export type BusyStatus = (typeof BUSY_STATUSES)[number];

/** What a person can set by hand. `unknown` is only ever computed. */
export const MARK_STATUSES = ['available', ...BUSY_STATUSES] as const;
export type MarkStatus = (typeof MARK_STATUSES)[number];

export interface StatusInterval<S extends Status = Status> extends Interval {
  status: S;
}

export type BusyInterval = StatusInterval<BusyStatus>;

export const STRENGTH: Record<Status, number> = {
  available: 0,
  tentative: 1,
  partly: 2,
  unknown: 3,
  busy: 4,
  unavailable: 5,
};

/** Whether the status is free, maybe or partly free, so that the person might come. */
export const isOpen = (status: Status) => STRENGTH[status] < STRENGTH.unknown;

export const isTaken = (status: Status) => STRENGTH[status] > STRENGTH.unknown;

export function stronger<S extends Status>(a: S, b: S): S {
  return STRENGTH[a] >= STRENGTH[b] ? a : b;
}
