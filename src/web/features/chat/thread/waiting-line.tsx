import { Clock3 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useIsHeldUp } from '../outbox/use-outbox.ts';

/** The clock on a bubble is small, and doesn't say that there is nothing to do. */
export function WaitingLine({ count }: { count: number }) {
  const { t } = useTranslation();
  const isShown = useIsHeldUp() && count > 0;
  return (
    <p aria-live="polite" className="flex justify-center gap-1.5 px-3 text-subtle text-xs not-empty:pb-2">
      {isShown && (
        <>
          <Clock3 className="mt-px size-3.5 shrink-0" />
          {t('outbox.waiting', { count })}
        </>
      )}
    </p>
  );
}
