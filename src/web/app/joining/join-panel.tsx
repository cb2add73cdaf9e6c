import { useQuery } from '@tanstack/react-query';
import { Hourglass, Lock } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Redirect } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import type { GroupInvitation } from '#contract/groups/links.ts';
import type { SharingLevel } from '#core/availability/sharing-level.ts';
import { fingerprint } from '#core/text/fingerprint.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { fullName } from '#web/features/accounts/person.tsx';
import { friendsQuery } from '#web/features/friends/queries.ts';
import { pathOfGroup } from '#web/features/groups/queries.ts';
import { patch } from '#web/lib/api/cache.ts';
import { send } from '#web/lib/api/client.ts';
import { messageOf } from '#web/lib/api/error.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { takeIntentToJoin } from './intent.ts';
import { invitationQuery } from './queries.ts';
import { SharingSheet } from './sharing-prompt.tsx';

interface JoinPanelProps {
  token: string;
  invitation: GroupInvitation;
}

interface WaitingProps extends JoinPanelProps {
  /** The request was made on this very page, so the question about sharing is due. */
  isNew: boolean;
}

/** Without this, a choice on a page that is out of date would ask again after a refusal. */
const WHILE_WAITING = { hasAsked: [fingerprint(true)] };

function Waiting({ token, invitation: { name, sharing }, isNew }: WaitingProps) {
  const { t } = useTranslation();
  const [isAsking, setAsking] = useState(isNew);
  const hasFriends = Boolean(useQuery(friendsQuery).data?.length);
  const subject = ['join', token];
  const share = useAction({
    subject,
    run: (sharing: SharingLevel) =>
      send('POST /api/join/:token', { params: { token }, body: { sharing, seen: WHILE_WAITING } }),
    preview: (sharing) => [patch(invitationQuery(token), (shown) => ({ ...shown, sharing }))],
  });
  const withdraw = useAction({
    subject,
    run: () => send('DELETE /api/join/:token', { params: { token } }),
  });
  return (
    <>
      <EmptyState icon={Hourglass} title={t('joining.waiting')} hint={t('joining.waiting_hint')} />
      <div className="grid gap-2">
        <Button onClick={() => setAsking(true)}>{t('joining.choose_sharing')}</Button>
        <Button variant="quiet" isBusy={withdraw.isPending} onClick={() => withdraw.mutate()}>
          {t('joining.withdraw')}
        </Button>
      </div>
      {isAsking && (
        <SharingSheet
          audience={{ name, hasOpenLink: true, hasFriends }}
          current={sharing ?? undefined}
          onChoose={share.mutate}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

/** What a signed-in person can do with a group's link. */
export function JoinPanel({ token, invitation }: JoinPanelProps) {
  const { t } = useTranslation();
  const { user } = useAccount();
  const { id, standing, needsApproval, isFull, hasBlockedMember } = invitation;
  const [wasMember] = useState(standing === 'member');
  const join = useAction({
    subject: ['join', token],
    run: () => send('POST /api/join/:token', { params: { token }, body: {} }),
    onSuccess(joined) {
      if (joined.status === 'member') navigate(`${pathOfGroup(joined.id)}?sharing=ask`, { replace: true });
      else patch(invitationQuery(token), (shown) => ({ ...shown, standing: 'pending' as const }));
    },
    failure: false,
  });
  const goOn = useEffectEvent(() => {
    if (!takeIntentToJoin(token)) return;
    if (id) navigate(pathOfGroup(id), { replace: true });
    // Someone who must first read a warning, or a refusal, taps for themselves.
    else if (!standing && !isFull && !hasBlockedMember) join.mutate();
  });
  useEffect(() => goOn(), []);

  if (id && wasMember) {
    return (
      <>
        <p className="text-center text-subtle">{t('joining.already')}</p>
        <ButtonLink variant="primary" size="large" href={pathOfGroup(id)}>
          {t('joining.open_chat')}
        </ButtonLink>
      </>
    );
  }
  if (id && !join.isPending) return <Redirect to={pathOfGroup(id)} replace />;
  if (standing === 'pending' && !join.isPending) return <Waiting {...{ token, invitation }} isNew={join.isSuccess} />;
  if (isFull && !join.isPending) return <Notice tone="warning">{t('joining.full')}</Notice>;
  return (
    <>
      {hasBlockedMember && <Notice tone="warning">{t('joining.blocked_member')}</Notice>}
      {join.isError && <Notice tone="error">{messageOf(join.error)}</Notice>}
      {join.isSuccess && needsApproval && <Notice>{t('joining.not_waiting')}</Notice>}
      <Button variant="primary" size="large" isBusy={join.isPending} onClick={() => join.mutate()}>
        {t(needsApproval ? 'joining.ask' : 'joining.join')}
      </Button>
      <p className="flex gap-2 text-sm text-subtle">
        <Lock className="mt-0.5 size-4 shrink-0" />
        <span className="wrap-anywhere min-w-0">
          {t('joining.as', { name: fullName(user) })} {t('joining.promise')}
        </span>
      </p>
    </>
  );
}
