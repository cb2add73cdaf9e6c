import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { TEXT_ACTION } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { CalendarChooser } from './calendar-chooser.tsx';
import { useIsCovered } from './use-sources.ts';

export default function AddDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  return (
    <Dialog title={t('connect.title')} description={t('connect.promise')} onClose={onClose}>
      <CalendarChooser onConnected={onClose} />
      {useIsCovered() === false && (
        <p className="text-sm text-subtle">
          {t('connect.no_calendar')}{' '}
          <Link href="/calendar/hours" className={TEXT_ACTION}>
            {t('connect.use_hours')}
          </Link>
        </p>
      )}
    </Dialog>
  );
}
