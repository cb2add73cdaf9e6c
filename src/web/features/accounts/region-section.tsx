import { useTranslation } from 'react-i18next';
import { LANGUAGE_SETTINGS, LANGUAGES, languageOfSetting } from '#contract/language.ts';
import { LANGUAGE_NAMES } from '#web/lib/i18n/language.ts';
import { Choice } from '#web/ui/choice.tsx';
import { Section } from '#web/ui/section.tsx';
import { ZoneField } from '#web/ui/zone-field.tsx';
import { useAccount } from './account.tsx';
import { DeviceZoneOffer } from './device-zone-offer.tsx';
import { useChangeSettings } from './use-change-settings.ts';

const WEEK_STARTS = ['auto', 'monday', 'saturday', 'sunday'] as const;
const CLOCKS = ['auto', '12', '24'] as const;

export function RegionSection() {
  const { t } = useTranslation();
  const { settings } = useAccount();
  const change = useChangeSettings();
  return (
    <Section className="max-w-xl gap-y-5">
      <Choice
        label={t('settings.language')}
        showsLabel
        look="segments"
        options={LANGUAGES}
        value={languageOfSetting(settings.language)}
        onChange={(language) => change({ language: LANGUAGE_SETTINGS[language] })}
      >
        {(language) => <span lang={language}>{LANGUAGE_NAMES[language]}</span>}
      </Choice>
      <ZoneField
        label={t('settings.time_zone')}
        hint={t('settings.time_zone_hint')}
        value={settings.timeZone}
        onChange={(timeZone) => change({ timeZone })}
      />
      <DeviceZoneOffer />
      <Choice
        label={t('settings.week_start')}
        showsLabel
        look="pairs"
        options={WEEK_STARTS}
        value={settings.weekStart}
        onChange={(weekStart) => change({ weekStart })}
      >
        {(day) => <span className="font-semibold text-sm">{t(`settings.${day}`)}</span>}
      </Choice>
      <Choice
        label={t('settings.clock')}
        showsLabel
        look="segments"
        options={CLOCKS}
        value={settings.clock}
        onChange={(clock) => change({ clock })}
      >
        {(clock) => t(`settings.clock_${clock}`)}
      </Choice>
    </Section>
  );
}
