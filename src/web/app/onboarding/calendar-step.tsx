import { usePrefetchQuery, useQuery } from '@tanstack/react-query';
import { CalendarCheck } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { CalendarChooser } from '#web/features/calendars/calendar-chooser.tsx';
import { sourcesQuery } from '#web/features/calendars/use-sources.ts';
import { inviteLinkQuery } from '#web/features/friends/queries.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useSearchParam } from '#web/lib/use-search-param.ts';
import { Button } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { StepButtons, type StepProps } from './step.tsx';

const ADVANCE_DELAY = 1500;

/** This query parameter marks a return from Google. Going there reloads the app, which loses all other state. */
export const GOOGLE_TRIP = 'from-google';

function addressAfterGoogle(): string {
  const params = new URLSearchParams(location.search);
  params.set(GOOGLE_TRIP, 'true');
  return `${location.pathname}?${params}`;
}

function Connected({ onNext }: Pick<StepProps, 'onNext'>) {
  const { t } = useTranslation();
  const advance = useEffectEvent(onNext);
  useEffect(() => {
    const timer = setTimeout(() => advance(), ADVANCE_DELAY);
    return () => clearTimeout(timer);
  }, []);
  return <EmptyState icon={CalendarCheck} title={t('onboarding.connected')} hint={t('connect.promise')} />;
}

export function CalendarStep({ onNext, onBack }: StepProps) {
  const { t } = useTranslation();
  const formats = useFormats();
  const [hasConnected, setConnected] = useState(false);
  const [trip] = useSearchParam(GOOGLE_TRIP);
  // Prefetched so that step 3 opens with its link ready, and the focus lands there and not on Back.
  usePrefetchQuery(inviteLinkQuery);
  const sources = useQuery(sourcesQuery).data ?? [];
  if (hasConnected || (trip && sources.some(({ kind }) => kind === 'google'))) return <Connected onNext={onNext} />;
  const hasSome = sources.length > 0;
  return (
    <>
      {hasSome && (
        <Notice icon={CalendarCheck}>
          {t('onboarding.already', { names: formats.list(sources.map(({ name }) => name)) })}
        </Notice>
      )}
      <CalendarChooser onConnected={() => setConnected(true)} returnTo={addressAfterGoogle()} />
      <StepButtons onBack={onBack}>
        <Button variant={hasSome ? 'primary' : 'secondary'} onClick={onNext}>
          {t(hasSome ? 'common.continue' : 'onboarding.skip')}
        </Button>
      </StepButtons>
    </>
  );
}
