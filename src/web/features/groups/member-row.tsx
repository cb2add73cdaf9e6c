import { useQuery } from '@tanstack/react-query';
import { ShieldCheck, ShieldOff, UserMinus, UserPlus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Person } from '#contract/accounts/accounts.ts';
import type { ConversationWithMembers, Member } from '#contract/chat/conversations.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { fullName, PersonRow } from '#web/features/accounts/person.tsx';
import { friendsQuery, requestsQuery } from '#web/features/friends/queries.ts';
import { PersonMenu } from '#web/features/friends/safety/person-menu.tsx';
import { useIsBlocked } from '#web/features/friends/safety/use-blocks.ts';
import { useSendRequest } from '#web/features/friends/use-requests.ts';
import { PresenceDot } from '#web/features/presence/presence.tsx';
import { patch } from '#web/lib/api/cache.ts';
import { send } from '#web/lib/api/client.ts';
import { isGone } from '#web/lib/api/error.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { toast } from '#web/lib/toast.ts';
import { Question } from '#web/ui/confirm.tsx';
import { IconButton } from '#web/ui/icon-button.tsx';
import { MenuItem } from '#web/ui/menu.tsx';
import { conversationQuery } from './queries.ts';

type Props = { group: ConversationWithMembers; member: Member };

export function useSetRole(id: string, userId: string) {
  return useAction({
    run: (isOrganiser: boolean) =>
      send('PUT /api/groups/:id/members/:userId', { params: { id, userId }, body: { isOrganiser } }),
    subject: ['role', id, userId],
    preview: (isOrganiser) => [
      patch(conversationQuery(id), (group) => ({
        ...group,
        members: group.members.map((one) => (one.id === userId ? { ...one, isOrganiser } : one)),
      })),
    ],
  }).mutate;
}

export function AddFriend({ member }: { member: Person }) {
  const { t } = useTranslation();
  const request = useSendRequest(member);
  const isStranger = useQuery(friendsQuery).data?.every(({ id }) => id !== member.id);
  const isUnasked = useQuery(requestsQuery).data?.outgoing.every(({ person }) => person.id !== member.id);
  if (useIsBlocked()(member) || !isStranger || !isUnasked) return null;
  const label = t('group_link.befriend', { name: fullName(member) });
  return (
    <span className="rounded-full bg-wash">
      <IconButton icon={UserPlus} label={label} disabled={request.isPending} onClick={request.send} />
    </span>
  );
}

function Actions({ group: { id, creatorId, isOrganiser, hasOpenLink }, member }: Props) {
  const { t } = useTranslation();
  const { id: userId, firstName: name } = member;
  const amCreator = useAccount().user.id === creatorId;
  const [asking, ask] = useState<'remove' | 'promote'>();
  const setRole = useSetRole(id, userId);
  const remove = useAction({
    async run() {
      try {
        await send('DELETE /api/groups/:id/members/:userId', { params: { id, userId } });
      } catch (error) {
        if (!isGone(error)) throw error;
        // This read fails in turn if it is the group that has gone, or my place in it.
        const group = await send('GET /api/conversations/:id', { params: { id } });
        const description = group.hasOpenLink ? t('group_link.may_return') : undefined;
        toast({ title: t('group_link.already_out', { name }), description });
      }
    },
    preview: () => [
      patch(conversationQuery(id), (group) => ({
        ...group,
        members: group.members.filter((one) => one.id !== userId),
      })),
    ],
  });
  return (
    <>
      <AddFriend member={member} />
      <PersonMenu person={member} offersFriendship>
        {(later) => (
          <>
            {amCreator && member.isOrganiser && (
              <MenuItem icon={ShieldOff} label={t('group_link.demote')} onSelect={() => setRole(false)} />
            )}
            {amCreator && !member.isOrganiser && (
              <MenuItem icon={ShieldCheck} label={t('group_link.promote')} onSelect={later(() => ask('promote'))} />
            )}
            {(amCreator || (isOrganiser && !member.isOrganiser)) && (
              <MenuItem icon={UserMinus} label={t('groups.remove', { name })} onSelect={later(() => ask('remove'))} />
            )}
          </>
        )}
      </PersonMenu>
      {asking === 'promote' && (
        <Question
          title={t('group_link.promote_title', { name })}
          description={t('group_link.promote_hint')}
          action={t('group_link.promote')}
          variant="primary"
          onConfirm={() => setRole(true)}
          onClose={() => ask(undefined)}
        />
      )}
      {asking === 'remove' && (
        <Question
          title={t('groups.remove_title', { name })}
          description={t(hasOpenLink ? 'group_link.remove_hint' : 'groups.remove_hint')}
          action={t('common.remove')}
          onConfirm={() => remove.mutate()}
          onClose={() => ask(undefined)}
        />
      )}
    </>
  );
}

export function MemberRow({ group, member }: Props) {
  const { t } = useTranslation();
  const isMe = useAccount().user.id === member.id;
  const role = member.id === group.creatorId ? t('groups.creator') : t('group_link.organiser');
  return (
    <PersonRow person={member} detail={member.isOrganiser ? role : undefined} mark={<PresenceDot userId={member.id} />}>
      {!isMe && <Actions group={group} member={member} />}
    </PersonRow>
  );
}
