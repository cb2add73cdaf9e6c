import type { Settings } from '#contract/accounts/accounts.ts';
import { patch } from '#web/lib/api/cache.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { fieldsOf } from '#web/lib/api/writes.ts';
import { settingsQuery } from './account.tsx';

export function useChangeSettings() {
  return useAction({
    run: (body: Partial<Settings>) => send('PUT /api/user/settings', { body }),
    subject: (change) => fieldsOf(['settings'], change),
    preview: (change) => [patch(settingsQuery, (settings) => ({ ...settings, ...change }))],
  }).mutate;
}
