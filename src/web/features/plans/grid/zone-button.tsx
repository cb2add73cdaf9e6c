import { ChevronDown, Globe } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { placeOf } from '#web/lib/i18n/formats.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { ZoneField } from '#web/ui/zone-field.tsx';
import type { GridView } from './view.ts';

/** Changes the zone in which this page shows the grid, and nothing else. Whole days have none. */
export function ZoneButton({ view, hostZone }: { view: GridView; hostZone: string }) {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  const ownZone = useFormats().timeZone;
  const { timeZone } = view.formats;
  if (!view.hours) return null;
  const close = () => setOpen(false);
  const nameOf = (zone: string) => t('grid.zone', { place: placeOf(zone) });
  return (
    <>
      <button
        type="button"
        aria-label={nameOf(timeZone)}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
        className="flex h-11 min-w-0 items-center gap-1.5 rounded-full border border-border bg-card px-3 font-semibold text-sm"
      >
        <Globe className="size-4 shrink-0" />
        <span className="truncate">{placeOf(timeZone)}</span>
        <ChevronDown className="size-4 shrink-0 max-sm:hidden" />
      </button>
      {isOpen && (
        <Dialog title={t('grid.zone_title')} description={t('grid.zone_hint')} onClose={close}>
          <ZoneField label={t('grid.zone_field')} value={timeZone} onChange={view.setZone} />
          <div className="flex flex-wrap gap-2 *:grow">
            {[...new Set([ownZone, hostZone])]
              .filter((zone) => zone !== timeZone)
              .map((zone) => (
                <Button
                  key={zone}
                  onClick={() => {
                    view.setZone(zone);
                    close();
                  }}
                >
                  {nameOf(zone)}
                </Button>
              ))}
            <Button variant="primary" onClick={close}>
              {t('grid.done')}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
