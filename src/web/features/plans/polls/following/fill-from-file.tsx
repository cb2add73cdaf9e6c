import { FileUp } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { lazyOverlay } from '#web/lib/lazy-overlay.tsx';
import { DialogButton } from '#web/ui/dialog-button.tsx';
import type { FillProps } from './file-dialog.tsx';

const FileDialog = lazyOverlay(() => import('./file-dialog.tsx'), { texts: ['calendars'] });

/** A guest has no calendar with us, so a file fills their answer once. */
export function FillFromFile(props: FillProps) {
  const { t } = useTranslation();
  return (
    <DialogButton
      variant="quiet"
      icon={FileUp}
      className="-my-1.5 self-center"
      dialog={(close) => <FileDialog {...props} onClose={close} />}
    >
      {t('following.from_file')}
    </DialogButton>
  );
}
