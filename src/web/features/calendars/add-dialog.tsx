import { useTranslation } from 'react-i18next';
import { Dialog } from '#web/ui/dialog.tsx';
import { CalendarChooser } from './calendar-chooser.tsx';

export default function AddDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  return (
    <Dialog title={t('connect.title')} description={t('connect.promise')} onClose={onClose}>
      <CalendarChooser onConnected={onClose} />
    </Dialog>
  );
}
