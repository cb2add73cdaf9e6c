import { useTranslation } from 'react-i18next';
import { navigate } from 'wouter/use-browser-location';
import { Dialog } from '#web/ui/dialog.tsx';
import { NewGroupForm } from './new-group-form.tsx';

export default function NewGroupDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const open = (path: string) => {
    onClose();
    navigate(path);
  };
  return (
    <Dialog title={t('groups.new')} description={t('groups.new_hint')} onClose={onClose}>
      <NewGroupForm onCreated={open} />
    </Dialog>
  );
}
