import { useTranslation } from 'react-i18next';
import { CALENDAR_ENDINGS } from '#core/icalendar/file-endings.ts';
import { DropZone } from '#web/ui/drop-zone.tsx';
import { Guides } from '#web/ui/guides.tsx';

const PROVIDERS = ['google', 'apple', 'outlook'] as const;
const MEDIA_TYPES = ['text/calendar', 'text/x-vcalendar', 'application/zip'];
const ACCEPTED = [...CALENDAR_ENDINGS.map((ending) => `.${ending}`), '.zip', ...MEDIA_TYPES].join();

export function FilePicker({ onFile }: { onFile: (file: File) => void }) {
  const { t } = useTranslation();
  return (
    <>
      <DropZone label={t('import.pick')} hint={t('import.pick_hint')} accept={ACCEPTED} onFile={onFile} />
      <Guides
        title={t('import.help')}
        guides={PROVIDERS.map((provider) => ({ name: t(`import.${provider}`), steps: t(`import.${provider}_steps`) }))}
      />
    </>
  );
}
