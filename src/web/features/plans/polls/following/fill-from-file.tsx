import { FileUp } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { lazyOverlay } from '#web/lib/lazy-overlay.tsx';
import { Button } from '#web/ui/button.tsx';
import type { FillProps } from './file-dialog.tsx';

const FileDialog = lazyOverlay(() => import('./file-dialog.tsx'), { texts: ['calendars'] });

/** A guest has no calendar with us, so a file fills their answer once. */
export function FillFromFile(props: FillProps) {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="quiet" icon={FileUp} className="-my-1.5 self-center" onClick={() => setOpen(true)}>
        {t('following.from_file')}
      </Button>
      {isOpen && <FileDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
