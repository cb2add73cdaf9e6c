import { Link2Off } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'wouter';
import { isIanaZone } from '#core/time/iana-zone.ts';
import { GuestView } from '#web/features/plans/guests/guest-view.tsx';
import { useVisit } from '#web/features/plans/guests/use-visit.ts';
import { hasStatus, messageOf } from '#web/lib/api/error.ts';
import { deviceTimeZone, type Region } from '#web/lib/i18n/formats.ts';
import { RegionContext } from '#web/lib/i18n/use-formats.ts';
import { Card } from '#web/ui/card.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Skeleton } from '#web/ui/loading.tsx';
import { Page } from '#web/ui/page.tsx';

const DEVICE_REGION: Region = {
  timeZone: [deviceTimeZone()].find(isIanaZone) ?? 'UTC',
  weekStart: 'auto',
  clock: 'auto',
};

function Invitation({ isSignedIn }: { isSignedIn: boolean }) {
  const { t } = useTranslation();
  const visit = useVisit(useParams().token ?? '');
  const { error } = visit.query;
  const areLinksOff = hasStatus(error, 403);
  return (
    <div className="mx-auto max-w-xl">
      {areLinksOff || hasStatus(error, 404) ? (
        <Page title={t('guests.invitation')}>
          <Card>
            <EmptyState
              icon={Link2Off}
              title={t('guests.revoked')}
              hint={areLinksOff ? messageOf(error) : t('guests.revoked_hint')}
            />
          </Card>
        </Page>
      ) : (
        <Loaded query={visit.query} placeholder={<Skeleton className="h-96" />}>
          {(plan) => <GuestView plan={plan} visit={visit} isSignedIn={isSignedIn} />}
        </Loaded>
      )}
    </div>
  );
}

export default function GuestPage({ isSignedIn = false }: { isSignedIn?: boolean }) {
  if (isSignedIn) return <Invitation isSignedIn />;
  return (
    <RegionContext value={DEVICE_REGION}>
      <Invitation isSignedIn={false} />
    </RegionContext>
  );
}
