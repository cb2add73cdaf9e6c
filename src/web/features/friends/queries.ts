import { useQuery } from '@tanstack/react-query';
import { read } from '#web/lib/api/client.ts';

export const friendsQuery = read('/api/friends');
export const requestsQuery = read('/api/friend-requests');
export const blocksQuery = read('/api/blocks');
export const invitesQuery = read('/api/received-invites');
export const inviteLinkQuery = read('/api/invite-link');

export const friendQuery = (userId: string) => read('/api/friends/:userId', { params: { userId } });

/**
 * The friends who came by my invite link before I chose what it shares. While there are any, that question is open,
 * and `/friends` asks it.
 */
export const useUnreviewedFriends = () => useQuery(friendsQuery).data?.filter((friend) => friend.awaitsReview) ?? [];
