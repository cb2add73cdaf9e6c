import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { QuietAfterShifts, QuietTimes } from '#web/features/notifications/quiet-times.tsx';
import { Card } from '#web/ui/card.tsx';

/** Enough for the four nights in a row of a common rota. */
const TIMES_SHOWN = 4;

/** Shows when the rota holds pushes back. It takes the focus after a save, because the Save button disappears. */
export function SleepCard({ isJustSaved }: { isJustSaved: boolean }) {
  const { t } = useTranslation();
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!isJustSaved) return;
    frame.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [isJustSaved]);
  return (
    <div ref={frame} tabIndex={-1} className="rounded-lg">
      <Card title={t('rota.sleep')} hint={t('rota.sleep_hint')}>
        <QuietAfterShifts />
        <QuietTimes most={TIMES_SHOWN} />
      </Card>
    </div>
  );
}
