import { Sun } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { lazyOverlay } from '#web/lib/lazy-overlay.tsx';
import { Button } from '#web/ui/button.tsx';
import { DialogButton } from '#web/ui/dialog-button.tsx';
import { useClearRange, useRanges } from './use-ranges.ts';

const FreeUntilDialog = lazyOverlay(() => import('./free-until-dialog.tsx'), { texts: ['availability'] });

const useActiveStatus = () => useRanges().data?.find(({ kind }) => kind === 'free_until');

/** My status while it lasts, and otherwise the button that sets it. */
export function FreeUntil() {
  const { t } = useTranslation();
  if (useActiveStatus()) return <FreeStatus />;
  return (
    <DialogButton icon={Sun} dialog={(close) => <FreeUntilDialog onClose={close} />}>
      {t('free_until.title')}
    </DialogButton>
  );
}

export function FreeStatus() {
  const { t } = useTranslation();
  const formats = useFormats();
  const active = useActiveStatus();
  const clear = useClearRange();
  if (!active) return null;
  return (
    <div className="tone-green flex items-center gap-3 rounded-lg py-2 pr-2 pl-4 text-sm">
      <Sun className="size-5 shrink-0" />
      <p className="min-w-0 grow">
        <span className="block font-semibold">
          {t('free_until.active', { time: formats.time(Date.parse(active.end)) })}
        </span>
        {active.note && t('calendar.quoted', { note: active.note })}
      </p>
      <Button onClick={() => clear(active.id)}>{t('free_until.end')}</Button>
    </div>
  );
}
