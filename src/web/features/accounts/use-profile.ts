import { useTranslation } from 'react-i18next';
import type { Settings } from '#contract/accounts/accounts.ts';
import { patch } from '#web/lib/api/cache.ts';
import { type Body, send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { settingsQuery } from './account.tsx';
import { updateSessionUser } from './use-session.ts';

export function useSaveProfile(onSaved: () => void) {
  const { t } = useTranslation();
  return useAction({
    run: (body: Body<'PUT /api/profile'>) => send('PUT /api/profile', { body }),
    onSuccess: (user) => {
      updateSessionUser(user);
      onSaved();
    },
    failure: t('profile.update_failed'),
    failureHint: t('profile.update_failed_message'),
  });
}

export function useChangeSettings() {
  return useAction({
    run: (body: Partial<Settings>) => send('PUT /api/user/settings', { body }),
    preview: (change) => [patch(settingsQuery, (settings) => ({ ...settings, ...change }))],
  }).mutate;
}
