import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Link2Off } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'wouter';
import { isIanaZone } from '#core/time/iana-zone.ts';
import { guestCalls, PlanOnScreen } from '#web/features/plans/calls.ts';
import { GuestView } from '#web/features/plans/guests/guest-view.tsx';
import { useLinkSecret } from '#web/features/plans/guests/use-link-secret.ts';
import { isNotFound, isRefusedAs, messageOf } from '#web/lib/api/error.ts';
import { deviceTimeZone, type Region } from '#web/lib/i18n/formats.ts';
import { RegionContext } from '#web/lib/i18n/use-formats.ts';
import { useDateParam } from '#web/lib/use-search-param.ts';
import { DeadEnd } from '#web/ui/dead-end.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Skeleton } from '#web/ui/loading.tsx';

/** The server can't know a guest's zone, so it draws the page in the plan's. The page says which zone it shows. */
function InGuestsZone({ planZone, children }: { planZone: string; children: ReactNode }) {
  const region = useMemo((): Region => {
    const timeZone = [deviceTimeZone(), planZone].find(isIanaZone) ?? 'UTC';
    return { timeZone, weekStart: 'auto', clock: 'auto' };
  }, [planZone]);
  return <RegionContext value={region}>{children}</RegionContext>;
}

export default function GuestPage({ isSignedIn = false }: { isSignedIn?: boolean }) {
  const { t } = useTranslation();
  const { token = '' } = useParams();
  const date = useDateParam('date');
  const link = useLinkSecret();
  const query = useQuery({ ...guestCalls(token, date).read(), placeholderData: keepPreviousData });
  const { error } = query;
  const areLinksOff = isRefusedAs(error, 'guest_links_off');
  return (
    <div className="mx-auto max-xl:max-w-2xl">
      {areLinksOff || isNotFound(error) ? (
        <DeadEnd
          pageTitle={t('guests.invitation')}
          icon={Link2Off}
          title={t('guests.revoked')}
          hint={areLinksOff ? messageOf(error) : t('guests.revoked_hint')}
        />
      ) : (
        <Loaded query={query} placeholder={<Skeleton className="h-96" />}>
          {(plan) => {
            const view = (
              <PlanOnScreen value={{ token, date }}>
                <GuestView plan={plan} token={token} date={date} isSignedIn={isSignedIn} link={link} />
              </PlanOnScreen>
            );
            return isSignedIn ? view : <InGuestsZone planZone={plan.timeZone}>{view}</InGuestsZone>;
          }}
        </Loaded>
      )}
    </div>
  );
}
