import type { UseQueryResult } from '@tanstack/react-query';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DAY, HOUR } from '#core/time/instant.ts';
import { dateAt } from '#core/time/zone.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { unbrokenNews } from '#web/lib/socket/state.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Loaded } from '#web/ui/loaded.tsx';

const OLD_AFTER = HOUR;

/** A reply stays right for as long as the socket would have told of a change to it, unless fetching it again has failed. */
function lastKnownRight({ dataUpdatedAt, failureCount }: UseQueryResult): number {
  const { since, until } = unbrokenNews;
  return dataUpdatedAt >= since && failureCount === 0 ? Math.max(dataUpdatedAt, until) : dataUpdatedAt;
}

/**
 * Goes around whatever says who is free. If its read is over an hour old, it is faded and says its age, until the read is
 * refreshed. The label sits in the gap above, so that nothing moves under a finger when it goes.
 */
export function WithAge({ query, children }: { query: UseQueryResult; children: ReactNode }) {
  const { t } = useTranslation();
  const { ago, date, zone } = useFormats();
  const rightAt = lastKnownRight(query);
  const age = useNow() - rightAt;
  const isOld = query.data !== undefined && age > OLD_AFTER;
  return (
    <div className="relative flex flex-col gap-[inherit]">
      {isOld && (
        <p className="tone-notice absolute -top-4 right-0 z-1 flex items-center gap-1 rounded-full px-2 font-semibold text-xs">
          <History className="size-3" />
          {age < DAY
            ? t('app.old_copy', { ago: ago(age) })
            : t('app.older_copy', { date: date(dateAt(zone, rightAt), 'dayMonth') })}
        </p>
      )}
      <div className={`flex flex-col gap-[inherit] ${isOld ? 'saturate-40' : ''}`}>{children}</div>
    </div>
  );
}

interface DatedProps<Data> {
  query: UseQueryResult<Data>;
  placeholder?: ReactNode;
  children: (data: Data) => ReactNode;
}

/** `Loaded`, for availability. */
export function Dated<Data>({ query, placeholder, children }: DatedProps<Data>) {
  return (
    <Loaded query={query} placeholder={placeholder}>
      {(data) => <WithAge query={query}>{children(data)}</WithAge>}
    </Loaded>
  );
}
