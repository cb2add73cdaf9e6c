import { MessageCircle } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { navigate } from 'wouter/use-browser-location';
import type { Friend } from '#contract/friends/friends.ts';
import { fullName, SampleBadge } from '#web/features/accounts/person.tsx';
import { FindTimeLink } from '#web/features/finder/find-time-link.tsx';
import { PairWeek } from '#web/features/finder/pair-week.tsx';
import { FriendMenu } from '#web/features/friends/friend-menu.tsx';
import { LabelRow, SharingRow } from '#web/features/friends/friend-settings.tsx';
import { Whereabouts } from '#web/features/friends/whereabouts.tsx';
import { WithFriend } from '#web/features/friends/with-friend.tsx';
import { RhythmRow } from '#web/features/meetups/rhythm-row.tsx';
import { PresenceAvatar } from '#web/features/presence/presence.tsx';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { BackLink } from '#web/ui/icon-button.tsx';
import { Columns, DocumentTitle, Stack, TAKES_THE_TOP } from '#web/ui/page.tsx';
import { Rows } from '#web/ui/rows.tsx';

function Heading({ friend }: { friend: Friend }) {
  const { t } = useTranslation();
  const since = useFormats().dateOf(Date.parse(friend.since));
  return (
    <div {...TAKES_THE_TOP} className="flex items-start lg:items-center lg:gap-3">
      <BackLink label={t('common.back')} href="/friends" />
      <div className="flex min-w-0 grow flex-col items-center gap-3 max-lg:text-center lg:flex-row lg:gap-6">
        <PresenceAvatar person={friend} size="huge" />
        <div className="flex min-w-0 flex-col gap-1 max-lg:-mx-11 lg:grow">
          <h1 className="wrap-anywhere text-2xl/7 lg:text-4xl">{fullName(friend)}</h1>
          <p className="wrap-anywhere text-sm text-subtle">
            {t('friends.since', { username: friend.username, since })} <SampleBadge person={friend} />
          </p>
          <Whereabouts friend={friend} />
        </div>
        <div className="flex shrink-0 gap-2 *:grow max-lg:-mx-11 max-lg:mt-1 max-lg:self-stretch">
          <ButtonLink href={`/messages/${friend.id}`} icon={MessageCircle}>
            {t('chat.message')}
          </ButtonLink>
          <FindTimeLink userId={friend.id} />
        </div>
      </div>
      <FriendMenu friend={friend} onPart={() => navigate('/friends', { replace: true })} />
    </div>
  );
}

function FriendProfile({ friend }: { friend: Friend }) {
  const settings = (
    <div className="wrap-anywhere">
      <Rows>
        <RhythmRow key="rhythm" company={{ id: friend.id, isGroup: false }} name={friend.firstName} />
        <SharingRow key="sharing" friend={friend} />
        <LabelRow key="label" friend={friend} />
      </Rows>
    </div>
  );
  return (
    <Stack>
      <DocumentTitle>{fullName(friend)}</DocumentTitle>
      <Heading friend={friend} />
      <Columns aside={settings}>
        <PairWeek friend={friend} />
      </Columns>
    </Stack>
  );
}

export default function FriendPage() {
  const { t } = useTranslation();
  return <WithFriend refusal={t('friends.not_a_friend')}>{(friend) => <FriendProfile friend={friend} />}</WithFriend>;
}
