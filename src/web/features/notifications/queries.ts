import { read } from '#web/lib/api/client.ts';
import { EVEN_WHEN_HIDDEN } from '#web/lib/api/scheduler.ts';

export const notificationsQuery = { ...read('/api/notifications'), ...EVEN_WHEN_HIDDEN };
export const preferencesQuery = read('/api/notifications/preferences');
export const quietTimesQuery = read('/api/notifications/quiet-times');
