import type { UseQueryResult } from '@tanstack/react-query';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { HOUR } from '#core/time/instant.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { unbrokenNews } from '#web/lib/socket/state.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Loaded } from '#web/ui/loaded.tsx';

const OLD_AFTER = HOUR;

/** A reply stays right for as long as the socket would have told of a change to it. */
function lastKnownRight({ dataUpdatedAt, isError }: UseQueryResult): number {
  const { since, until } = unbrokenNews;
  return dataUpdatedAt >= since && !isError ? Math.max(dataUpdatedAt, until) : dataUpdatedAt;
}

interface DatedProps<Data> {
  query: UseQueryResult<Data>;
  placeholder?: ReactNode;
  children: (data: Data) => ReactNode;
}

/**
 * `Loaded`, for availability. What is over an hour old is faded and says its age, until it is refreshed. The label sits
 * in the gap above, so that nothing moves under a finger when it goes.
 */
export function Dated<Data>({ query, placeholder, children }: DatedProps<Data>) {
  const { t } = useTranslation();
  const { ago } = useFormats();
  const age = useNow() - lastKnownRight(query);
  const isOld = age > OLD_AFTER;
  return (
    <Loaded query={query} placeholder={placeholder}>
      {(data) => (
        <div className="relative flex flex-col gap-[inherit]">
          {isOld && (
            <p className="tone-notice absolute -top-4 right-0 z-1 flex items-center gap-1 rounded-full px-2 font-semibold text-xs">
              <History className="size-3" />
              {t('app.old_copy', { ago: ago(age) })}
            </p>
          )}
          <div className={`flex flex-col gap-[inherit] ${isOld ? 'saturate-40' : ''}`}>{children(data)}</div>
        </div>
      )}
    </Loaded>
  );
}
