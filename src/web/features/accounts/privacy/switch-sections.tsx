import { useTranslation } from 'react-i18next';
import { Section } from '#web/ui/section.tsx';
import { Switch } from '#web/ui/switch.tsx';
import { useAccount } from '../account.tsx';
import { useChangeSettings } from '../use-change-settings.ts';

const VISIBILITY = ['showsPresence', 'sendsReceipts', 'isSearchable', 'showsEmail'] as const;

function SettingSwitch({ name }: { name: 'isPaused' | (typeof VISIBILITY)[number] }) {
  const { t } = useTranslation();
  const change = useChangeSettings();
  return (
    <Switch
      label={t(`my_privacy.${name}`)}
      hint={t(`my_privacy.${name}_hint`)}
      checked={useAccount().settings[name]}
      onChange={(isOn) => change({ [name]: isOn })}
    />
  );
}

export function PauseSection() {
  return (
    <Section>
      <SettingSwitch name="isPaused" />
    </Section>
  );
}

export function VisibilitySection() {
  const { t } = useTranslation();
  return (
    <Section title={t('my_privacy.visibility')}>
      {VISIBILITY.map((name) => (
        <SettingSwitch key={name} name={name} />
      ))}
    </Section>
  );
}
