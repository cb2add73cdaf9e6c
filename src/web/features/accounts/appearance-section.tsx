import { useTranslation } from 'react-i18next';
import { Choice } from '#web/ui/choice.tsx';
import { Section } from '#web/ui/section.tsx';
import { Switch } from '#web/ui/switch.tsx';
import { THEMES, type Theme, themeOfSetting } from '#web/ui/theme.ts';
import { useAccount } from './account.tsx';
import { useChangeSettings } from './use-change-settings.ts';

function ThemePreview({ theme }: { theme: Theme }) {
  return (
    <span data-theme={theme} className="mb-2 block rounded-sm bg-(image:--gradient) bg-background p-2 shadow-card">
      <span className="grid gap-1.5 rounded-sm bg-card p-2 shadow-card">
        <span className="h-1.5 w-2/3 rounded-full bg-foreground" />
        <span className="h-1.5 rounded-full bg-secondary" />
        <span className="h-3.5 w-1/2 rounded-full bg-primary" />
      </span>
    </span>
  );
}

export function AppearanceSection() {
  const { t } = useTranslation();
  const { settings } = useAccount();
  const change = useChangeSettings();
  return (
    <Section className="max-w-3xl">
      <Switch
        label={t('settings.dark_mode')}
        checked={settings.darkMode === 'true'}
        onChange={(isOn) => change({ darkMode: String(isOn) })}
      />
      <Choice
        label={t('settings.theme')}
        showsLabel
        look="tiles"
        options={THEMES}
        value={themeOfSetting(settings.backgroundTheme)}
        onChange={(backgroundTheme) => change({ backgroundTheme })}
      >
        {(theme) => (
          <>
            <ThemePreview theme={theme} />
            <span className="block font-semibold text-xs">{t(`themes.${theme}`)}</span>
          </>
        )}
      </Choice>
    </Section>
  );
}
