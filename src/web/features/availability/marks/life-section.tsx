import { CalendarCheck, Clock, Plane, Repeat, X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { RangeMark } from '#contract/availability/marks.ts';
import { dateAt } from '#core/time/zone.ts';
import { parseEnds } from '#web/lib/api/instants.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { lazyOverlay } from '#web/lib/lazy-overlay.tsx';
import { DialogRow } from '#web/ui/dialog-row.tsx';
import { IconButton } from '#web/ui/icon-button.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { IconTile, Row } from '#web/ui/row.tsx';
import { Rows } from '#web/ui/rows.tsx';
import { Section } from '#web/ui/section.tsx';
import { StatusIcon, toneOf, wordFor } from '../status.tsx';
import { useClearRange, useRanges } from './use-ranges.ts';

const RangeDialog = lazyOverlay(() => import('./range-dialog.tsx'));
const ManySlotsDialog = lazyOverlay(() => import('./many-slots-dialog.tsx'));

function RangeRow({ range }: { range: RangeMark }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const clear = useClearRange();
  const { id, kind, start, end, status, note } = parseEnds(range);
  const when =
    kind === 'days'
      ? formats.dates(dateAt(formats.zone, start), dateAt(formats.zone, end - 1))
      : formats.moments({ start, end });
  return (
    <Row
      leading={
        <span className={`grid size-12 shrink-0 place-items-center rounded-md *:size-5 ${toneOf(status)}`}>
          <StatusIcon status={status} />
        </span>
      }
      title={when}
      detail={`${wordFor({ status })} ${note ? t('calendar.quoted', { note }) : ''}`}
    >
      <IconButton icon={X} label={t('marks.clear', { when })} onClick={() => clear(id)} />
    </Row>
  );
}

/** What I say about my time by hand: the ranges that I have set, and the ways to set more. */
export function LifeSection() {
  const { t } = useTranslation();
  return (
    <Section title={t('marks.title')}>
      <Loaded query={useRanges()} placeholder={null}>
        {(ranges) => (
          <Rows>
            {ranges.map((range) => (
              <RangeRow key={range.id} range={range} />
            ))}
          </Rows>
        )}
      </Loaded>
      <div className="@container">
        <div className="-my-2 grid @lg:grid-cols-2 gap-x-8">
          <DialogRow
            leading={<IconTile icon={Plane} tint={1} />}
            title={t('marks.range')}
            dialog={(close) => <RangeDialog onClose={close} />}
          />
          <DialogRow
            leading={<IconTile icon={CalendarCheck} tint={5} />}
            title={t('marks.many')}
            dialog={(close) => <ManySlotsDialog onClose={close} />}
          />
          <Row leading={<IconTile icon={Clock} tint={2} />} title={t('hours.title')} href="/calendar/hours" />
          <Row leading={<IconTile icon={Repeat} tint={3} />} title={t('rota.title')} href="/calendar/rota" />
        </div>
      </div>
    </Section>
  );
}
