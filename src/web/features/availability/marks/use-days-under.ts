import { ownHorizon } from '#core/availability/horizon.ts';
import { isOpen, type MarkStatus } from '#core/availability/status.ts';
import { instantsOf } from '#core/time/calendar-page.ts';
import { clipAll, hullOf, type Interval } from '#core/time/interval.ts';
import { dateAt } from '#core/time/zone.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { useFormats } from '#web/lib/i18n/use-formats.ts';

/** Says which of my days lie under a mark. It gives undefined for a mark that can't hide anything. */
export function useDaysUnder() {
  const { user } = useAccount();
  const { zone } = useFormats();
  return (status: MarkStatus | null | undefined, times: Interval[]) => {
    const within = clipAll(times, ownHorizon(zone, Date.now()));
    if (!status || !isOpen(status) || within.length === 0) return undefined;
    const { start, end } = hullOf(within);
    return { userId: user.id, range: instantsOf(zone, { first: dateAt(zone, start), last: dateAt(zone, end) }) };
  };
}
