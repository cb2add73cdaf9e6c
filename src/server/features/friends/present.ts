import type { SearchResult } from '#contract/friends/friends.ts';
import type { Instant } from '#core/time/instant.ts';
import { type PersonRow, presentPerson } from '#server/features/accounts/present.ts';
import type { Config } from '#server/platform/config.ts';
import type { Friendship, Invite } from './access.ts';
import type { FriendRequestRow, InviteLinkRow } from './rows.ts';
import type { searchPeople } from './search-queries.ts';

export function presentFriend(friendship: Friendship) {
  const { label, customLabel, sharing, awaitsReview, createdAt } = friendship;
  return {
    ...presentPerson(friendship),
    label,
    customLabel,
    sharing,
    awaitsReview: awaitsReview === 1,
    since: createdAt,
    city: friendship.city,
    country: friendship.country,
    email: friendship.showsEmail ? friendship.email : null,
  };
}

export function presentOutcome({ id, status }: FriendRequestRow) {
  return { id, status };
}

export function presentPendingRequest(row: PersonRow & { requestId: string; createdAt: Instant }) {
  return { id: row.requestId, status: 'pending' as const, person: presentPerson(row), createdAt: row.createdAt };
}

export function presentSearchResult(match: Awaited<ReturnType<typeof searchPeople>>[number]): SearchResult {
  const person = presentPerson(match);
  if (match.status !== 'pending') {
    return { ...person, relation: match.status === 'accepted' ? 'friend' : 'none', requestId: null };
  }
  return { ...person, relation: match.requesterId === match.id ? 'incoming' : 'outgoing', requestId: match.requestId };
}

export function presentInviteLink(config: Config, { userId, token, sharing }: InviteLinkRow) {
  return {
    url: `${config.publicUrl}/?${new URLSearchParams({ ref: 'friend_invite', inviter: userId, token })}`,
    sharing,
  };
}

export function presentInvite({ inviter, isTrusted }: Invite) {
  return { inviter: presentPerson(inviter), isTrusted };
}
