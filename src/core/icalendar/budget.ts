import { CalendarError } from './calendar-error.ts';
import { MAX_OCCURRENCES, MAX_SEARCH_STEPS } from './limits.ts';

const STEPS_PER_THING_BUILT = 20;

/** Limits the work spent on one file. Without it, a repeat rule of a few bytes could take years to follow. */
export class Budget {
  #steps = MAX_SEARCH_STEPS;
  #occurrences = MAX_OCCURRENCES;

  spendSteps(count: number): void {
    this.#steps -= count;
    if (this.#steps >= 0) return;
    const message = `the calendar's repeat rules need more than ${MAX_SEARCH_STEPS / 1e6} million steps to follow`;
    throw new CalendarError('too_many_occurrences', message);
  }

  /** Charges for work that allocates memory, which costs many times more than trying a date. */
  spendBuilding(count: number): void {
    this.spendSteps(count * STEPS_PER_THING_BUILT);
  }

  spendOccurrence(): void {
    if (--this.#occurrences < 0) throw new CalendarError('too_many_occurrences');
  }
}
