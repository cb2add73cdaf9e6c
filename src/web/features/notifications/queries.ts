import { read } from '#web/lib/api/client.ts';

export const notificationsQuery = read('/api/notifications');
export const preferencesQuery = read('/api/notifications/preferences');
export const quietTimesQuery = read('/api/notifications/quiet-times');
