import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { friendsQuery } from '#web/features/friends/queries.ts';
import { patch } from '#web/lib/api/cache.ts';
import { read, send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { toast } from '#web/lib/toast.ts';
import { TEXT_ACTION } from '#web/ui/button.tsx';

const asksQuery = read('/api/availability-asks');

interface AskThemProps {
  people: readonly { id: string }[];
  /** The group in which they are seen. Outside a group, only friends can be asked. */
  groupId?: string;
}

/** Asks unknown people to show when they are free. It is the same for someone who hides and someone with no calendar. */
export function AskThem({ people, groupId }: AskThemProps) {
  const { t } = useTranslation();
  const friends = useQuery(friendsQuery).data ?? [];
  const askedIds = useQuery(asksQuery).data?.userIds ?? [];
  const ask = useAction({
    subject: ['asks'],
    run: (userIds: string[]) => send('POST /api/availability-asks', { body: { userIds, groupId } }),
    preview: (ids) => [patch(asksQuery, ({ userIds }) => ({ userIds: [...userIds, ...ids] }))],
    onSuccess: () => toast({ title: t('asking.sent'), description: t('asking.sent_hint') }),
  });
  const ids = people.map(({ id }) => id).filter((id) => groupId || friends.some((friend) => friend.id === id));
  const unasked = ids.filter((id) => !askedIds.includes(id));
  if (ids.length === 0) return null;
  const isDone = unasked.length === 0;
  // It stays a button once they are asked, so that it keeps the focus.
  return (
    <button
      type="button"
      aria-disabled={isDone}
      className={isDone ? 'cursor-default font-semibold text-sm' : `${TEXT_ACTION} inline-block`}
      onClick={() => isDone || ask.mutate(unasked)}
    >
      {t(isDone ? 'asking.done' : 'asking.them')}
    </button>
  );
}
