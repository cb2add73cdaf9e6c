import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Preferences } from '#contract/notifications/notifications.ts';
import { Button } from '#web/ui/button.tsx';
import { SpanFields } from '#web/ui/span-fields.tsx';
import { Switch } from '#web/ui/switch.tsx';

type Hours = Preferences['quietHours'];

const NIGHT = { from: '22:00', to: '08:00' };

export function QuietHours({ saved, onSave }: { saved: Hours; onSave: (hours: Hours) => void }) {
  const { t } = useTranslation();
  const [draft, setDraft] = useState<Hours>(null);
  const hours = draft ?? saved ?? NIGHT;
  const isChanged = hours.from !== saved?.from || hours.to !== saved?.to;
  const toggle = (isOn: boolean) => {
    setDraft(null);
    onSave(isOn ? NIGHT : null);
  };
  return (
    <>
      <Switch label={t('news.quiet')} hint={t('news.quiet_hint')} checked={saved !== null} onChange={toggle} />
      {saved && (
        <SpanFields
          value={hours}
          onChange={setDraft}
          errorAt={(end) => (hours[end] ? undefined : t('news.time_needed'))}
        />
      )}
      {saved && isChanged && (
        <Button variant="primary" disabled={!hours.from || !hours.to} onClick={() => onSave(hours)}>
          {t('news.quiet_save')}
        </Button>
      )}
    </>
  );
}
