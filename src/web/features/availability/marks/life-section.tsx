import { CalendarCheck, Clock, Plane, Repeat, X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { RangeMark } from '#contract/availability/marks.ts';
import { dateAt } from '#core/time/zone.ts';
import { parseEnds } from '#web/lib/api/instants.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { lazyOverlay } from '#web/lib/lazy-overlay.tsx';
import { ButtonLink } from '#web/ui/button.tsx';
import { DialogButton } from '#web/ui/dialog-button.tsx';
import { IconButton } from '#web/ui/icon-button.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Section } from '#web/ui/section.tsx';
import { StatusSwatch, wordFor } from '../status.tsx';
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
    <li className="-mr-2 flex items-center gap-3 text-sm">
      <StatusSwatch status={status} />
      <div className="min-w-0 grow">
        <p className="font-semibold">{when}</p>
        <p className="text-subtle">
          {wordFor({ status })} {note && t('calendar.quoted', { note })}
        </p>
      </div>
      <IconButton icon={X} label={t('marks.clear', { when })} onClick={() => clear(id)} />
    </li>
  );
}

export function LifeSection() {
  const { t } = useTranslation();
  return (
    <Section title={t('marks.title')}>
      <Loaded query={useRanges()} placeholder={null}>
        {(ranges) => (
          <ul className="flex flex-col gap-2 empty:hidden">
            {ranges.map((range) => (
              <RangeRow key={range.id} range={range} />
            ))}
          </ul>
        )}
      </Loaded>
      <div className="grid grid-cols-2 gap-2">
        <DialogButton icon={Plane} dialog={(close) => <RangeDialog onClose={close} />}>
          {t('marks.range')}
        </DialogButton>
        <DialogButton icon={CalendarCheck} dialog={(close) => <ManySlotsDialog onClose={close} />}>
          {t('marks.many')}
        </DialogButton>
        <ButtonLink icon={Clock} href="/calendar/hours">
          {t('hours.title')}
        </ButtonLink>
        <ButtonLink icon={Repeat} href="/calendar/rota">
          {t('rota.title')}
        </ButtonLink>
      </div>
    </Section>
  );
}
