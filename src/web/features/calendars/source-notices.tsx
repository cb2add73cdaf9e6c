import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { Source } from '#contract/calendars/calendars.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { AddCalendarButton, ReplaceButton } from './source-buttons.tsx';
import { sourcesQuery, useIsCovered, useSourceActions } from './use-sources.ts';

function FileNotice({ source }: { source: Source }) {
  const { t } = useTranslation();
  const { confirm } = useSourceActions(source);
  if (source.freshness === 'fresh') return null;
  const action = (
    <div className="flex flex-wrap justify-end gap-2">
      <Button onClick={confirm}>{t('sources.still_right')}</Button>
      <ReplaceButton source={source} variant="primary" />
    </div>
  );
  return (
    <Notice tone="warning" action={action} title={source.problem ? source.name : undefined}>
      {source.problem?.message ?? t(`sources.${source.freshness}`, { name: source.name })}
    </Notice>
  );
}

function ConnectionNotice({ source }: { source: Source }) {
  const { t } = useTranslation();
  const { sync, isSyncing } = useSourceActions(source);
  const { name, state, freshness, problem } = source;
  if (state === 'ok' && freshness === 'fresh') return null;
  const trouble = state === 'reconnect' ? state : freshness === 'stale' ? freshness : 'failing';
  const action =
    trouble === 'reconnect' ? (
      <ReplaceButton source={source} variant="primary" />
    ) : (
      <Button isBusy={isSyncing} onClick={sync}>
        {t('common.retry')}
      </Button>
    );
  return (
    <Notice tone="warning" action={action} title={t(`connection.${trouble}_notice`, { name })}>
      {problem?.message}
    </Notice>
  );
}

/** Calendars that make their owner's time unknown, or soon will. */
export function SourceNotices() {
  return useQuery(sourcesQuery).data?.map((source) => {
    const SourceNotice = source.kind === 'file' ? FileNotice : ConnectionNotice;
    return <SourceNotice key={source.id} source={source} />;
  });
}

/** The two ways for someone's time to stop showing as unknown: add a calendar, or save usual hours. */
export function CoverActions() {
  const { t } = useTranslation();
  return (
    <div className="flex flex-wrap gap-2">
      <AddCalendarButton variant="primary" />
      <ButtonLink href="/calendar/hours">{t('sources.use_hours')}</ButtonLink>
    </div>
  );
}

export function NoSourceNotice() {
  const { t } = useTranslation();
  if (useIsCovered() !== false) return null;
  return (
    <Notice tone="warning" action={<CoverActions />}>
      {t('sources.none')}
    </Notice>
  );
}
