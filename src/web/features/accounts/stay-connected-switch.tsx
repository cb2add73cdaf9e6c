import { useTranslation } from 'react-i18next';
import { STAY_CONNECTED_LIFETIME } from '#contract/limits.ts';
import { DAY } from '#core/time/instant.ts';
import { Switch } from '#web/ui/switch.tsx';
import { useEntryDraft } from './entry-draft.ts';

export function StayConnectedSwitch() {
  const { t } = useTranslation();
  const { draft, change } = useEntryDraft();
  return (
    <Switch
      label={t('auth.stay_connected')}
      hint={t('auth.stay_connected_hint', { days: STAY_CONNECTED_LIFETIME / DAY })}
      checked={draft.stayConnected}
      onChange={(stayConnected) => change({ stayConnected })}
    />
  );
}
