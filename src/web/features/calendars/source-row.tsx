import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Source } from '#contract/calendars/calendars.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { lazyPart } from '#web/lib/lazy-part.tsx';
import { useNow } from '#web/lib/use-now.ts';
import { AsWritten, Row } from '#web/ui/row.tsx';
import { KindIcon } from './kind-icon.tsx';
import { SourceMenu } from './source-menu.tsx';

const SourceGaps = lazyPart(() => import('./source-gaps.tsx'), { texts: ['calendars'] });

export function SourceRow({ source, children }: { source: Source; children?: ReactNode }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { kind, name, problem, warnings } = source;
  const age = useNow() - Date.parse(source.syncedAt);
  const hasGaps = Boolean(source.shortCalendars.length || source.forbiddenCalendars.length || source.guessedIn);
  const detail =
    kind === 'file'
      ? t('sources.imported', { age: formats.daysAgo(age) })
      : t('connection.synced', { kind: t(`source_kinds.${kind}`), age: formats.ago(age) });
  return (
    <>
      <Row
        leading={<KindIcon kind={kind} />}
        title={<AsWritten>{name}</AsWritten>}
        detail={<AsWritten>{detail}</AsWritten>}
      >
        <SourceMenu source={source} />
      </Row>
      <div className="flex flex-col gap-2 pb-2 empty:hidden min-[22rem]:pl-15">
        {problem && <p className="text-danger text-sm">{problem.message}</p>}
        {warnings > 0 && <p className="text-sm text-subtle">{t('sources.warnings', { count: warnings })}</p>}
        {hasGaps && <SourceGaps source={source} />}
        {children}
      </div>
    </>
  );
}
