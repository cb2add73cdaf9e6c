import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { PREFERENCES } from '#contract/notifications/kinds.ts';
import { Card } from '#web/ui/card.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Switch } from '#web/ui/switch.tsx';
import { PushSwitch } from './push/push-switch.tsx';
import { preferencesQuery } from './queries.ts';
import { QuietHours } from './quiet-hours.tsx';
import { QuietAfterShifts, QuietTimes } from './quiet-times.tsx';
import { useSavePreferences } from './use-save-preferences.ts';

const GROUP = 'flex flex-col gap-2 border-border border-t pt-3';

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
