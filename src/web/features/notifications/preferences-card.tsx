import { useQuery } from '@tanstack/react-query';
import { BellOff } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { PREFERENCES } from '#contract/notifications/kinds.ts';
import type { Preferences } from '#contract/notifications/notifications.ts';
import { activeWorker } from '#web/lib/device/service-worker.ts';
import { useStore } from '#web/lib/store.ts';
import { Button } from '#web/ui/button.tsx';
import { Card } from '#web/ui/card.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { SpanFields } from '#web/ui/span-fields.tsx';
import { Switch } from '#web/ui/switch.tsx';
import { pushObstacle, pushState, turnPushOff, turnPushOn } from './push/push-state.ts';
import { preferencesQuery } from './queries.ts';
import { QuietAfterShifts, QuietTimes } from './quiet-times.tsx';
import { useSavePreferences } from './use-save-preferences.ts';

const GROUP = 'flex flex-col gap-2 border-border border-t pt-3';

type Hours = Preferences['quietHours'];

const NIGHT = { from: '22:00', to: '08:00' };

function QuietHours({ saved, onSave }: { saved: Hours; onSave: (hours: Hours) => void }) {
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

function PushSwitch() {
  const { t } = useTranslation();
  const worker = useStore(activeWorker);
  const state = useStore(pushState);
  const obstacle = pushObstacle();
  if (obstacle || !worker) return <Notice icon={BellOff}>{t(`push.${obstacle ?? 'not_ready'}`)}</Notice>;
  return (
    <Switch
      label={t('push.label')}
      hint={t(state === 'failed' || state === 'pending' ? `push.${state}` : 'push.hint')}
      checked={state === 'on' || state === 'pending'}
      onChange={(isOn) => (isOn ? turnPushOn(worker) : turnPushOff(worker))}
    />
  );
}

export function PreferencesCard() {
  const { t } = useTranslation();
  const query = useQuery(preferencesQuery);
  const save = useSavePreferences();
  return (
    <Card title={t('news.preferences')}>
      <PushSwitch />
      <Loaded query={query}>
        {(preferences) => (
          <>
            <div className={GROUP}>
              {PREFERENCES.map((name) => (
                <Switch
                  key={name}
                  label={t(`news.${name}`)}
                  checked={preferences[name]}
                  onChange={(isOn) => save({ [name]: isOn })}
                />
              ))}
            </div>
            <div className={GROUP}>
              <QuietHours saved={preferences.quietHours} onSave={(quietHours) => save({ quietHours })} />
              <QuietAfterShifts />
              <QuietTimes most={1} />
            </div>
          </>
        )}
      </Loaded>
    </Card>
  );
}
