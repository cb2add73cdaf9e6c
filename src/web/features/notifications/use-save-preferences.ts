import type { Preferences } from '#contract/notifications/notifications.ts';
import { patch } from '#web/lib/api/cache.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { fieldsOf } from '#web/lib/api/writes.ts';
import { preferencesQuery } from './queries.ts';

export function useSavePreferences() {
  return useAction({
    run: (body: Partial<Preferences>) => send('PUT /api/notifications/preferences', { body }),
    subject: (change) => fieldsOf(['preferences'], change),
    preview: (change) => [patch(preferencesQuery, (before) => ({ ...before, ...change }))],
  }).mutate;
}
