import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Person } from '#contract/accounts/accounts.ts';
import type { Friend, FriendRequest, ReceivedInvite } from '#contract/friends/friends.ts';
import { fullName, PersonRow, ROW_ACTIONS } from '#web/features/accounts/person.tsx';
import { lazyOverlay } from '#web/lib/lazy-overlay.tsx';
import { Button } from '#web/ui/button.tsx';
import { Folded } from '#web/ui/folded.tsx';
import { Rows } from '#web/ui/rows.tsx';
import { Section } from '#web/ui/section.tsx';
import { friendsQuery, invitesQuery, requestsQuery } from './queries.ts';
import { RemoveFriend } from './remove-friend.tsx';
import { AnswerButtons } from './request-buttons.tsx';
import { MoreButton } from './safety/more-button.tsx';
import { useUpdateFriend } from './use-friend.ts';
import { useAnswerInvite } from './use-invites.ts';

const SHOWN_AT_FIRST = 4;

function InviteRow({ inviter, isTrusted }: ReceivedInvite) {
  const { t } = useTranslation();
  const { accept, dismiss } = useAnswerInvite(inviter);
  return (
    <PersonRow person={inviter} detail={t(isTrusted ? 'invite.trusted' : 'invite.untrusted')}>
      <div className={ROW_ACTIONS}>
        <Button onClick={dismiss}>{t('invite.dismiss')}</Button>
        <Button variant="primary" onClick={accept}>
          {t('friends.add')}
        </Button>
      </div>
    </PersonRow>
  );
}

const PersonMenu = lazyOverlay(async () => ({ default: (await import('./safety/person-menu.tsx')).PersonMenu }), {
  texts: ['friends'],
  fallback: <span className="size-11 shrink-0" />,
});

/** `PersonMenu`, with its code fetched at the first press, because Home's first load has no room for it. */
function LatePersonMenu({ person }: { person: Person }) {
  const [wasPressed, setPressed] = useState(false);
  if (wasPressed) return <PersonMenu person={person} startsOpen onClose={() => setPressed(false)} />;
  return <MoreButton name={fullName(person)} aria-haspopup="menu" onClick={() => setPressed(true)} />;
}

function RequestRow({ id, person }: FriendRequest) {
  const { t } = useTranslation();
  return (
    <PersonRow person={person} detail={t('friends.incoming', { username: person.username })}>
      <LatePersonMenu person={person} />
      <AnswerButtons id={id} person={person} />
    </PersonRow>
  );
}

function ReviewRow({ friend }: { friend: Friend }) {
  const { t } = useTranslation();
  const { mutate: update } = useUpdateFriend(friend.id);
  return (
    <PersonRow person={friend} detail={t('invite.review')} href={`/friend/${friend.id}`}>
      <div className={ROW_ACTIONS}>
        <RemoveFriend friend={friend} label={t('common.remove')} />
        <Button onClick={() => update({ sharing: 'slots' })}>{t('invite.keep_slots')}</Button>
        <Button variant="primary" onClick={() => update({ sharing: 'exact' })}>
          {t('invite.share_exact')}
        </Button>
      </div>
    </PersonRow>
  );
}

/** Everyone who awaits an answer from me. With nobody, there is no card. */
export function WaitingSection() {
  const { t } = useTranslation();
  const invites = useQuery(invitesQuery).data ?? [];
  const requests = useQuery(requestsQuery).data?.incoming ?? [];
  const newcomers = useQuery(friendsQuery).data?.filter((friend) => friend.awaitsReview) ?? [];
  const rows = [
    ...invites.map((invite) => <InviteRow key={invite.inviter.id} {...invite} />),
    ...requests.map((request) => <RequestRow key={request.id} {...request} />),
    ...newcomers.map((friend) => <ReviewRow key={`review ${friend.id}`} friend={friend} />),
  ];
  if (rows.length === 0) return null;

  return (
    <Section title={t('friends.waiting')}>
      <Folded items={rows} limit={SHOWN_AT_FIRST}>
        {(shown) => <Rows>{shown}</Rows>}
      </Folded>
    </Section>
  );
}
