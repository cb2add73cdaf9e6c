import type { Preferences } from '../../../contract/notifications.ts';
import { patch } from '../../lib/api/cache.ts';
import { send } from '../../lib/api/client.ts';
import { useAction } from '../../lib/api/use-action.ts';
import { preferencesQuery } from './queries.ts';

export function useSavePreferences() {
  return useAction({
    run: (body: Partial<Preferences>) => send('PUT /api/notifications/preferences', { body }),
    preview: (change) => [patch(preferencesQuery, (before) => ({ ...before, ...change }))],
    outdates: ['/api/notifications/preferences', '/api/notifications/quiet-times'],
  }).mutate;
}
