import { useQuery } from '@tanstack/react-query';
import { EyeOff, UserX } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'wouter';
import type { ViewAs } from '#contract/availability/view-as.ts';
import { instantsOf, spanFrom } from '#core/time/calendar-page.ts';
import { PersonAvatar } from '#web/features/accounts/person.tsx';
import { PausedNotice } from '#web/features/accounts/privacy/paused-notice.tsx';
import { CalendarSeenBy } from '#web/features/availability/calendar-view.tsx';
import { viewAsQuery } from '#web/features/availability/queries.ts';
import { QuickHours } from '#web/features/availability/routine/quick-hours.tsx';
import { SeenBySection } from '#web/features/availability/seen-by-section.tsx';
import { ZoneHint } from '#web/features/availability/zone-hint.tsx';
import { AddCalendarButton } from '#web/features/calendars/source-buttons.tsx';
import { useIsCovered } from '#web/features/calendars/use-sources.ts';
import { ViewerSection } from '#web/features/friends/viewer-section.tsx';
import { isNotFound } from '#web/lib/api/error.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useToday } from '#web/lib/use-now.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { DeadEnd } from '#web/ui/dead-end.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { BackLink } from '#web/ui/icon-button.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Columns, Page } from '#web/ui/page.tsx';
import { Section } from '#web/ui/section.tsx';

/** A friend's "Ask them" leads to this page, so someone with nothing to show can mend that here. */
function NothingToShow() {
  const { t } = useTranslation();
  if (useIsCovered() !== false) return null;
  return (
    <Section title={t('quick_hours.title')} hint={t('quick_hours.hint')}>
      <div className="grid gap-2 xl:grid-cols-3">
        <QuickHours />
      </div>
      <AddCalendarButton />
    </Section>
  );
}

function TheirView({ view }: { view: ViewAs }) {
  const { t } = useTranslation();
  const { person, level } = view;
  const name = person.firstName;
  return (
    <Page
      title={t('safety.view_as', { name })}
      subtitle={<ZoneHint />}
      leading={
        <>
          <BackLink label={t('my_privacy.title')} href="/privacy" />
          <PersonAvatar person={person} />
        </>
      }
    >
      <PausedNotice />
      <ViewerSection view={view} />
      {view.isFriend && <NothingToShow />}
      {level ? (
        <CalendarSeenBy viewerId={person.id} caption={t(`view_as.${level}`, { name })}>
          <SeenBySection view={view} />
        </CalendarSeenBy>
      ) : (
        <Columns aside={<SeenBySection view={view} />}>
          <Section>
            <EmptyState icon={EyeOff} title={t('view_as.refused', { name })} hint={t('view_as.refused_hint')} />
          </Section>
        </Columns>
      )}
    </Page>
  );
}

export default function ViewAsPage() {
  const { t } = useTranslation();
  const today = instantsOf(useFormats().zone, spanFrom(useToday(), 1));
  const view = useQuery(viewAsQuery(useParams().userId ?? '', today));
  if (!isNotFound(view.error)) return <Loaded query={view}>{(loaded) => <TheirView view={loaded} />}</Loaded>;
  return (
    <DeadEnd pageTitle={t('errors.not_found')} icon={UserX} title={t('view_as.nobody')} hint={t('view_as.nobody_hint')}>
      <ButtonLink href="/privacy">{t('my_privacy.title')}</ButtonLink>
    </DeadEnd>
  );
}
