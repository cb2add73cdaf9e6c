import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearch } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import type { Person } from '#contract/accounts/accounts.ts';
import { inviteIn } from '#web/features/accounts/login-link.ts';
import { cache, patch } from '#web/lib/api/cache.ts';
import { type Reply, send } from '#web/lib/api/client.ts';
import { isNotFound } from '#web/lib/api/error.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { setSearchParams } from '#web/lib/use-search-param.ts';
import { friendsQuery, invitesQuery } from './queries.ts';
import { announceOutcome } from './use-requests.ts';

const ACCEPT = 'POST /api/received-invites/:inviterId/accept';

/** Sends an invite found in the URL to the server, and removes it from the URL only once the server has it. */
export function useReceiveInvite(): void {
  const { t } = useTranslation();
  const { inviter, token } = inviteIn(useSearch()) ?? {};
  const { mutate } = useAction({
    run: ({ inviterId, ...body }: { inviterId: string; token?: string }) =>
      send('PUT /api/received-invites/:inviterId', { params: { inviterId }, body }),
    onSuccess: () => setSearchParams({ ref: undefined, inviter: undefined, token: undefined }),
    failure: t('invite.unusable'),
  });
  useEffect(() => {
    if (inviter) mutate({ inviterId: inviter, token });
  }, [inviter, token, mutate]);
}

/** Accepting uses the invite up. So if it is gone, an earlier try whose reply was lost may have accepted it. */
async function acceptInvite(inviterId: string): Promise<Pick<Reply<typeof ACCEPT>, 'status'>> {
  try {
    return await send(ACCEPT, { params: { inviterId } });
  } catch (error) {
    if (!isNotFound(error)) throw error;
    const [friends, { outgoing }] = await Promise.all([send('GET /api/friends'), send('GET /api/friend-requests')]);
    if (friends.some(({ id }) => id === inviterId)) return { status: 'accepted' };
    if (outgoing.some(({ person }) => person.id === inviterId)) return { status: 'pending' };
    throw error;
  }
}

export function useAnswerInvite(inviter: Person) {
  const params = { inviterId: inviter.id };
  const answered = {
    preview: () => [patch(invitesQuery, (invites) => invites.filter((invite) => invite.inviter.id !== inviter.id))],
  };
  const accept = useAction({
    ...answered,
    run: () => acceptInvite(inviter.id),
    async onSuccess({ status }) {
      announceOutcome(status, inviter);
      if (status !== 'accepted') return;
      // They came to find a time together. Refresh the friends first, as the finder offers only those that it knows.
      await cache.invalidateQueries(friendsQuery);
      navigate(`/available?with=${inviter.id}`);
    },
  });
  const dismiss = useAction({ ...answered, run: () => send('DELETE /api/received-invites/:inviterId', { params }) });
  return { accept: () => accept.mutate(), dismiss: () => dismiss.mutate() };
}
