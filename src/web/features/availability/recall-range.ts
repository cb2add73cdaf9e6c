import type { QueryKey } from '@tanstack/react-query';
import type { PersonAvailability } from '#contract/availability/availability.ts';
import type { Interval } from '#core/time/interval.ts';
import { toRange } from '#web/lib/api/instants.ts';
import { type Copy, recallSiblings } from '#web/lib/api/last-seen.ts';

type Timed = Pick<PersonAvailability, 'intervals'>;

/**
 * "The next seven days" is a new address every morning, so the copy of a range is made from the newest one that holds
 * at least its first half. The time that the copy does not reach is unknown, and never free.
 */
export function recallRange<Reply>(
  queryKey: QueryKey,
  range: Interval,
  extend: (reply: Reply, extendOne: <Person extends Timed>(person: Person) => Person) => Reply,
): Copy<Reply> | undefined {
  const { from, to } = toRange(range);
  const { to: middle } = toRange({ ...range, end: (range.start + range.end) / 2 });
  const copy = recallSiblings<Reply>(queryKey.join('/')).find(
    ({ params }) => `${params.get('from')}` <= from && `${params.get('to')}` >= middle,
  );
  if (!copy) return undefined;
  const start = `${copy.params.get('to')}`;
  const rest = start < to ? [{ start, end: to, status: 'unknown' as const }] : [];
  const reply = extend(copy.reply, (person) => ({ ...person, intervals: [...person.intervals, ...rest] }));
  return { reply, seenAt: copy.seenAt };
}
