import type { ApiPath } from '#web/lib/api/cache.ts';
import { read } from '#web/lib/api/client.ts';

export const friendsQuery = read('/api/friends');
export const requestsQuery = read('/api/friend-requests');
export const blocksQuery = read('/api/blocks');
export const invitesQuery = read('/api/received-invites');
export const inviteLinkQuery = read('/api/invite-link');

export const friendQuery = (userId: string) => read('/api/friends/:userId', { params: { userId } });

/** Every read that depends on who my friends are. */
export const FRIENDSHIP_READS: readonly ApiPath[] = [
  '/api/friends',
  '/api/friend-requests',
  '/api/received-invites',
  '/api/users/search',
  '/api/availability',
  '/api/suggestions',
  '/api/view-as/:userId',
  '/api/ideas',
];
