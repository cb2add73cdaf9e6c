import { useQuery } from '@tanstack/react-query';
import { BellOff } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { PREFERENCES } from '#contract/notifications/kinds.ts';
import { activeWorker } from '#web/lib/device/service-worker.ts';
import { useStore } from '#web/lib/store.ts';
import { Loaded } from '#web/ui/loaded.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Columns } from '#web/ui/page.tsx';
import { Section } from '#web/ui/section.tsx';
import { Switch } from '#web/ui/switch.tsx';
import { pushObstacle, pushState, turnPushOff, turnPushOn } from './push/push-state.ts';
import { preferencesQuery } from './queries.ts';
import { QuietHours } from './quiet-hours.tsx';
import { QuietAfterShifts, QuietTimes } from './quiet-times.tsx';
import { useSavePreferences } from './use-save-preferences.ts';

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

export function Preferences() {
  const { t } = useTranslation();
  const query = useQuery(preferencesQuery);
  const save = useSavePreferences();
  return (
    <Loaded query={query}>
      {(preferences) => (
        <Columns
          aside={
            <Section title={t('news.when')}>
              <QuietHours saved={preferences.quietHours} />
              <QuietAfterShifts />
              <QuietTimes most={1} />
            </Section>
          }
        >
          <PushSwitch />
          <Section title={t('news.what')}>
            <div>
              {PREFERENCES.map((name) => (
                <Switch
                  key={name}
                  label={t(`news.${name}`)}
                  hint={name === 'availabilityUpdates' ? t('news.availability_hint') : undefined}
                  checked={preferences[name]}
                  onChange={(isOn) => save({ [name]: isOn })}
                />
              ))}
            </div>
            <p className="text-sm text-subtle">{t('news.always_told')}</p>
          </Section>
        </Columns>
      )}
    </Loaded>
  );
}
