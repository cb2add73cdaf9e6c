import type { Instant } from '../time/instant.ts';
import type { Interval } from '../time/interval.ts';
import { inTurnOn } from './attendance.ts';
import type { Participant, PlanState, Vote } from './plan.ts';

interface Tally {
  /** Each option with its voters, in the order in which they first voted. */
  options: (Interval & { id: string; voters: Record<Vote, Participant[]> })[];
  /** The participants who have voted on nothing. */
  silent: Participant[];
}

/** A state never changes, so its votes are counted once however many people read it. */
const counted = new WeakMap<PlanState, Tally>();

export function tallyOf(plan: PlanState): Tally {
  const known = counted.get(plan);
  if (known) return known;
  const inTurn = plan.options.length > 0 ? plan.participants.toSorted(inTurnOn()) : [];
  const silent = new Set(inTurn);
  const options = plan.options.map((option) => {
    const voters: Record<Vote, Participant[]> = { yes: [], if_need_be: [], no: [] };
    for (const participant of inTurn) {
      const vote = participant.votes[option.id];
      if (!vote) continue;
      voters[vote].push(participant);
      silent.delete(participant);
    }
    return { ...option, voters };
  });
  const tally = { options, silent: [...silent] };
  counted.set(plan, tally);
  return tally;
}

/** The most yeses win, then the most "if need be", then the soonest. An option must be ahead and reach the quorum. */
export function winnerOf<Option extends Interval>(
  options: Option[],
  count: (option: Option, vote: Vote) => number,
  quorum: number,
  now: Instant,
) {
  return options
    .filter((option) => option.start > now && count(option, 'yes') >= quorum)
    .sort(
      (a, b) =>
        count(b, 'yes') - count(a, 'yes') || count(b, 'if_need_be') - count(a, 'if_need_be') || a.start - b.start,
    )
    .at(0);
}
