import { MEGABYTE } from '#contract/limits.ts';
import { cellsOf } from '#core/plans/grid/cells.ts';
import type { Participant, PlanState } from '#core/plans/plan.ts';

/** The memo holds plans of about this many bytes in all: a dozen of the largest polls, or thousands of ordinary plans. */
export const MEMO_BYTES = 32 * MEGABYTE;

/** Roughly what each thing takes in memory, with what is worked out from it. An entry is a vote, an item, or something for one date. */
const BYTES_OF = { plan: 3000, participant: 700, entry: 100, answerForDate: 250, character: 2 };

/** A grid's cell is held as itself, as a time that starts there, and in the ranking. */
const CELL_ENTRIES = 3;

const countOf = (record: object) => Object.keys(record).length;

/** Most participants pass unchanged from one state to the next, and are weighed only once. */
const weights = new WeakMap<Participant, number>();

function weighParticipant(one: Participant): number {
  const weight =
    weights.get(one) ??
    BYTES_OF.participant +
      (one.painted?.length ?? 0) +
      BYTES_OF.answerForDate * (countOf(one.dates) + one.earlier.length) +
      BYTES_OF.entry * (countOf(one.votes) + countOf(one.bookedAt) + countOf(one.keptFrom) + one.clashesTold.length);
  weights.set(one, weight);
  return weight;
}

function weigh({ participants, description, exceptions, past, items, options, grid, placePoll }: PlanState): number {
  const entries =
    countOf(exceptions) +
    countOf(past?.dates ?? {}) +
    items.length +
    options.length +
    (placePoll?.choices.reduce((sum, { voterIds }) => sum + 1 + voterIds.length, 0) ?? 0) +
    (grid ? CELL_ENTRIES * cellsOf(grid).length : 0);
  const own = BYTES_OF.plan + BYTES_OF.character * description.length + BYTES_OF.entry * entries;
  return participants.reduce((sum, one) => sum + weighParticipant(one), own);
}

type Version = Pick<PlanState, 'id' | 'revision'>;

/** Whole plans, the least recently used first. A revision names one state for good, so an entry never goes stale. */
const plans = new Map<string, { plan: PlanState; bytes: number }>();
let bytesHeld = 0;

export const keyOf = ({ id, revision }: Version) => `${id} ${revision}`;

export function forget(version: Version): void {
  bytesHeld -= plans.get(keyOf(version))?.bytes ?? 0;
  plans.delete(keyOf(version));
}

export function remember(plan: PlanState, bytes = weigh(plan)): PlanState {
  forget(plan);
  plans.set(keyOf(plan), { plan, bytes });
  bytesHeld += bytes;
  for (const { plan: oldest } of plans.values()) {
    if (bytesHeld <= MEMO_BYTES || oldest === plan) break;
    forget(oldest);
  }
  return plan;
}

export function recall(version: Version): PlanState | undefined {
  const held = plans.get(keyOf(version));
  return held && remember(held.plan, held.bytes);
}
