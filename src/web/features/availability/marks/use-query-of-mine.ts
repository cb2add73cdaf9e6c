import { ownHorizon } from '#core/availability/horizon.ts';
import { isOpen, type MarkStatus } from '#core/availability/status.ts';
import { instantsOf } from '#core/time/calendar-page.ts';
import { clipAll, hullOf, type Interval } from '#core/time/interval.ts';
import { dateAt } from '#core/time/zone.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { availabilityQuery } from '../queries.ts';

/** Returns the query for my days under a mark, or undefined for a mark that can't hide anything. */
export function useQueryOfMine() {
  const { user } = useAccount();
  const { zone } = useFormats();
  return (status: MarkStatus | null | undefined, times: Interval[]) => {
    const within = clipAll(times, ownHorizon(zone, Date.now()));
    if (!status || !isOpen(status) || within.length === 0) return undefined;
    const { start, end } = hullOf(within);
    return availabilityQuery(user.id, instantsOf(zone, { first: dateAt(zone, start), last: dateAt(zone, end) }));
  };
}
