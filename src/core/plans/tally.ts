import type { Instant } from '../time/instant.ts';
import type { Interval } from '../time/interval.ts';
import { inTurnOn } from './attendance.ts';
import { lapsesAt } from './options.ts';
import type { Participant, PlanState, PollOption, Vote } from './plan.ts';

interface Tally {
  /** Each option with its voters, in the order in which they first voted. */
  options: (PollOption & { voters: Record<Vote, Participant[]> })[];
  /** The participants who have voted on nothing. */
  silent: Participant[];
  /** All the others, in the order in which they first voted. */
  voters: Participant[];
}

/** A state never changes, so its votes are counted once however many people read it. */
const counted = new WeakMap<PlanState, Tally>();

export function tallyOf(plan: PlanState): Tally {
  const known = counted.get(plan);
  if (known) return known;
  const options: Tally['options'] = plan.options.map((one) => ({
    ...one,
    voters: { yes: [], if_need_be: [], no: [] },
  }));
  const tally: Tally = { options, silent: [], voters: [] };
  for (const participant of options.length > 0 || plan.grid ? plan.participants.toSorted(inTurnOn()) : []) {
    let isSilent = participant.painted === null;
    for (const { id, voters } of options) {
      const vote = participant.votes[id];
      if (vote) voters[vote].push(participant);
      isSilent &&= !vote;
    }
    tally[isSilent ? 'silent' : 'voters'].push(participant);
  }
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
    .filter((option) => lapsesAt(option) > now && count(option, 'yes') >= quorum)
    .sort(
      (a, b) =>
        count(b, 'yes') - count(a, 'yes') || count(b, 'if_need_be') - count(a, 'if_need_be') || a.start - b.start,
    )
    .at(0);
}
