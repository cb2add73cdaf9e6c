import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'wouter';
import type { Conversation } from '#contract/chat/conversations.ts';
import type { Friend } from '#contract/friends/friends.ts';
import { MAX_SUGGESTION_PEOPLE } from '#contract/limits.ts';
import { isClose } from '#web/features/friends/close-friends.ts';
import { friendsQuery } from '#web/features/friends/queries.ts';
import { conversationsQuery } from '#web/features/groups/queries.ts';
import { storage } from '#web/lib/storage.ts';
import { ALL_FRIENDS, type Circle, CLOSE_FRIENDS, circleIn } from './use-company.ts';

export interface NamedCircle {
  /** A group's id, or the value of `with`. */
  key: string;
  name: string;
  circle: Circle;
}

export const keyOf = (circle: Circle) => circle.conversation ?? circle.with;

/** The server can't know what this device looked at last. A page that it drew keeps the people that it chose. */
function recallCircle(): Circle | undefined {
  if (import.meta.env.SSR || document.getElementById('drawing')) return undefined;
  return circleIn(new URLSearchParams(storage.get('company')));
}

function useRemembering(circle: Circle | undefined): void {
  const text = circle && `${new URLSearchParams(Object.entries(circle).filter(([, value]) => value))}`;
  useEffect(() => {
    if (text) storage.set('company', text);
  }, [text]);
}

function useNamedCircles(conversations: Conversation[], friends: Friend[]): NamedCircle[] {
  const { t } = useTranslation();
  const groups = conversations.filter(({ kind, memberCount }) => kind === 'group' && memberCount > 1);
  const close = friends.filter(isClose);
  const circles = groups.map(
    ({ id, name }): NamedCircle => ({ key: id, name: name ?? '', circle: { conversation: id } }),
  );
  const add = (key: string, name: string) => circles.push({ key, name, circle: { with: key } });
  if (close.length > 0 && close.length < friends.length) add(CLOSE_FRIENDS, t('together.close_friends'));
  if (friends[0] && friends.length === 1) add(friends[0].id, friends[0].firstName);
  else if (friends.length > 0 && friends.length <= MAX_SUGGESTION_PEOPLE) add(ALL_FRIENDS, t('together.all_friends'));
  return circles;
}

/**
 * The people whom one tap chooses: my groups, the most active first, then my close friends and all my friends. `usual`
 * is for an address that names nobody: those I last looked at on this device, or else the first of the list.
 */
export function useCircles() {
  const conversations = useQuery(conversationsQuery);
  const friends = useQuery(friendsQuery);
  const isLoading = conversations.isLoading || friends.isLoading;
  const current = useNamedCircles(conversations.data ?? [], friends.data ?? []);
  const asked = circleIn(useSearchParams()[0]);
  const [recalled] = useState(recallCircle);
  useRemembering(asked);

  const hasFriendIn = ({ conversation, with: ids = '' }: Circle) =>
    !conversation && friends.data?.some(({ id }) => ids.includes(id));
  const isStillMine = recalled && (current.some(({ key }) => key === keyOf(recalled)) || hasFriendIn(recalled));
  const lastSeen = isStillMine ? recalled : undefined;

  // The order is settled once. Otherwise a message in another group would move the chips, and change the grid.
  const [order, setOrder] = useState<(string | undefined)[]>();
  const opening = [keyOf(asked ?? lastSeen ?? {}), ...current.map(({ key }) => key)];
  if (!order && !isLoading) setOrder(opening);
  const places = [...(order ?? []), ...opening];
  const circles = current.toSorted((a, b) => places.indexOf(a.key) - places.indexOf(b.key));
  return { isLoading, friends, circles, usual: lastSeen ?? circles[0]?.circle };
}
