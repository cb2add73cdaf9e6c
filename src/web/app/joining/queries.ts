import { read } from '#web/lib/api/client.ts';

export const invitationQuery = (token: string) => read('/api/join/:token', { params: { token } });
