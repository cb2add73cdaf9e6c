import { CalendarPlus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Source } from '#contract/calendars/calendars.ts';
import { lazyOverlay } from '#web/lib/lazy-overlay.tsx';
import { DialogButton } from '#web/ui/dialog-button.tsx';

export const AddDialog = lazyOverlay(() => import('./add-dialog.tsx'), { texts: ['calendars'] });
export const ReplaceDialog = lazyOverlay(() => import('./replace-dialog.tsx'), { texts: ['calendars'] });

export function AddCalendarButton({ variant }: { variant?: 'quiet' }) {
  const { t } = useTranslation();
  return (
    <DialogButton
      variant={variant}
      icon={variant ? undefined : CalendarPlus}
      dialog={(close) => <AddDialog onClose={close} />}
    >
      {t('connection.add_title')}
    </DialogButton>
  );
}

/** A newer file, or new credentials for a connection. */
export function ReplaceButton({ source }: { source: Source }) {
  const { t } = useTranslation();
  return (
    <DialogButton variant="quiet" dialog={(close) => <ReplaceDialog source={source} onClose={close} />}>
      {t(source.kind === 'file' ? 'sources.replace' : 'connection.reconnect')}
    </DialogButton>
  );
}
