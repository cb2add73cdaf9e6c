import { createContext, type ReactNode, useContext, useEffect, useLayoutEffect, useMemo, useRef } from 'react';
import type { Settings, User } from '#contract/accounts/accounts.ts';
import { languageOfSetting } from '#contract/language.ts';
import { isIanaZone } from '#core/time/iana-zone.ts';
import { read, send } from '#web/lib/api/client.ts';
import { deviceClockIn } from '#web/lib/i18n/formats.ts';
import { setLanguage } from '#web/lib/i18n/language.ts';
import { RegionContext } from '#web/lib/i18n/use-formats.ts';
import { applyTheme, themeOfSetting } from '#web/ui/theme.ts';

export const settingsQuery = read('/api/user/settings');

interface Account {
  user: User;
  settings: Settings;
}

const AccountContext = createContext<Account | undefined>(undefined);

/**
 * The server words notifications and mail, and can't know what the automatic clock shows here. It is told once for each
 * language, so that two open devices that disagree do not correct each other for ever. After a failure, the next visit tells it.
 */
function useTellClock({ language, clock, deviceClock }: Settings): void {
  const checkedIn = useRef<string>(undefined);
  useEffect(() => {
    if (clock !== 'auto' || checkedIn.current === language) return;
    checkedIn.current = language;
    const shown = deviceClockIn(languageOfSetting(language));
    if (shown !== deviceClock) send('PUT /api/user/settings', { body: { deviceClock: shown } }).catch(() => undefined);
  }, [language, clock, deviceClock]);
}

/** Gives the signed-in person to the pages, and applies their settings. */
export function AccountProvider({ user, settings, children }: Account & { children: ReactNode }) {
  const { backgroundTheme, darkMode, language, timeZone, weekStart, clock } = settings;
  useLayoutEffect(() => applyTheme(themeOfSetting(backgroundTheme), darkMode === 'true'), [backgroundTheme, darkMode]);
  useEffect(() => void setLanguage(languageOfSetting(language)), [language]);
  useTellClock(settings);
  const account = useMemo(() => ({ user, settings }), [user, settings]);
  // An old browser may not know a new zone.
  const region = useMemo(
    () => ({ timeZone: isIanaZone(timeZone) ? timeZone : 'UTC', weekStart, clock }),
    [timeZone, weekStart, clock],
  );
  return (
    <AccountContext value={account}>
      <RegionContext value={region}>{children}</RegionContext>
    </AccountContext>
  );
}

export function useAccount(): Account {
  const account = useContext(AccountContext);
  if (!account) throw new Error('useAccount needs a signed-in page');
  return account;
}

export const hasProfile = (user: User) => Boolean(user.firstName && user.lastName && user.username);
