import { read } from '#web/lib/api/client.ts';

export const friendsQuery = read('/api/friends');
export const requestsQuery = read('/api/friend-requests');
export const blocksQuery = read('/api/blocks');
export const invitesQuery = read('/api/received-invites');
export const inviteLinkQuery = read('/api/invite-link');

export const friendQuery = (userId: string) => read('/api/friends/:userId', { params: { userId } });
