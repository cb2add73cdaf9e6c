import { useTranslation } from 'react-i18next';
import type { Source } from '#contract/calendars/calendars.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { SOURCE_FORMS } from './forms/by-kind.tsx';

export default function ReplaceDialog({ source, onClose }: { source: Source; onClose: () => void }) {
  const { t } = useTranslation();
  const SourceForm = SOURCE_FORMS[source.kind];
  return (
    <Dialog
      title={t(source.kind === 'file' ? 'import.replace_title' : 'connection.reconnect_title', { name: source.name })}
      description={source.problem?.message ?? t('connect.promise')}
      onClose={onClose}
    >
      <SourceForm replaces={source} onConnected={onClose} />
    </Dialog>
  );
}
