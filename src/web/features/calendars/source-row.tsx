import { RefreshCw, Trash2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Source } from '#contract/calendars/calendars.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { lazyOverlay } from '#web/lib/lazy-overlay.tsx';
import { lazyPart } from '#web/lib/lazy-part.tsx';
import { useNow } from '#web/lib/use-now.ts';
import { Button } from '#web/ui/button.tsx';
import { Confirm } from '#web/ui/confirm.tsx';
import { DialogButton } from '#web/ui/dialog-button.tsx';
import { IconButton } from '#web/ui/icon-button.tsx';
import { KindIcon } from './kind-icon.tsx';
import { ReplaceButton } from './source-buttons.tsx';
import { useIsCovered, useSourceActions } from './use-sources.ts';

const CalendarsDialog = lazyOverlay(() => import('./calendars-dialog.tsx'), { texts: ['calendars'] });
const SourceGaps = lazyPart(() => import('./source-gaps.tsx'), { texts: ['calendars'] });

function RemoveButton({ source }: { source: Source }) {
  const { t } = useTranslation();
  const { remove } = useSourceActions(source);
  const consequence = useIsCovered(source) === false ? 'sources.then_unknown' : 'sources.then_free';
  const texts = source.kind === 'file' ? 'sources' : 'connection';
  const { name } = source;
  return (
    <Confirm
      title={t(`${texts}.remove_title`, { name })}
      description={`${t(`${texts}.remove_hint`)} ${t(consequence)}`}
      action={t(source.kind === 'file' ? 'common.remove' : 'connection.disconnect')}
      onConfirm={remove}
    >
      {(ask) => <IconButton icon={Trash2} label={t(`${texts}.remove`, { name })} onClick={ask} />}
    </Confirm>
  );
}

function FileActions({ source }: { source: Source }) {
  const { t } = useTranslation();
  const { confirm } = useSourceActions(source);
  return (
    <>
      {source.freshness !== 'fresh' && <Button onClick={confirm}>{t('sources.still_right')}</Button>}
      <ReplaceButton source={source} />
    </>
  );
}

function ConnectionActions({ source }: { source: Source }) {
  const { t } = useTranslation();
  const { sync, isSyncing } = useSourceActions(source);
  return (
    <>
      <Button icon={RefreshCw} isBusy={isSyncing} onClick={sync}>
        {t('connection.refresh')}
      </Button>
      <DialogButton dialog={(close) => <CalendarsDialog source={source} onClose={close} />}>
        {t('connection.options')}
      </DialogButton>
      {source.state !== 'ok' && <ReplaceButton source={source} />}
    </>
  );
}

export function SourceRow({ source }: { source: Source }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { kind, name, problem, warnings } = source;
  const age = useNow() - Date.parse(source.syncedAt);
  // A copy that an earlier release kept for offline use has none of these fields.
  const hasGaps = Boolean(source.shortCalendars?.length || source.forbiddenCalendars?.length || source.guessedIn);
  const Actions = kind === 'file' ? FileActions : ConnectionActions;
  return (
    <li className="flex flex-col gap-2">
      <div className="-mr-2 flex items-center gap-3">
        <KindIcon kind={kind} />
        <div className="min-w-0 grow">
          <p className="truncate font-semibold">{name}</p>
          <p className="text-sm text-subtle">
            {kind === 'file'
              ? t('sources.imported', { age: formats.daysAgo(age) })
              : t('connection.synced', { kind: t(`source_kinds.${kind}`), age: formats.ago(age) })}
          </p>
        </div>
        <RemoveButton source={source} />
      </div>
      <div className="flex flex-col gap-2 min-[22rem]:pl-13">
        {problem && <p className="text-danger text-sm">{problem.message}</p>}
        {warnings > 0 && <p className="text-sm text-subtle">{t('sources.warnings', { count: warnings })}</p>}
        {hasGaps && <SourceGaps source={source} />}
        <div className="flex flex-wrap gap-2">
          <Actions source={source} />
        </div>
      </div>
    </li>
  );
}
