import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { peopleMatching, searchWords } from '#web/features/accounts/crowd.tsx';
import { FriendFaces } from '#web/features/friends/friend-faces.tsx';
import { InviteRow, InviteSection } from '#web/features/friends/invite.tsx';
import { LinkQuestion } from '#web/features/friends/link-level.tsx';
import { friendsQuery, useUnreviewedFriends } from '#web/features/friends/queries.ts';
import { ReceivedInvites } from '#web/features/friends/received-invites.tsx';
import { IncomingRequests, SentRequests } from '#web/features/friends/request-sections.tsx';
import { SearchResults } from '#web/features/friends/search-results.tsx';
import { PresenceAvatar } from '#web/features/presence/presence.tsx';
import { Card } from '#web/ui/card.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Page, Stack } from '#web/ui/page.tsx';
import { Rows } from '#web/ui/rows.tsx';
import { SearchPill } from '#web/ui/search-pill.tsx';

function Waiting() {
  const isQuestionOpen = useUnreviewedFriends().length > 0;
  return (
    <>
      <ReceivedInvites />
      {isQuestionOpen && (
        <Card>
          <LinkQuestion />
        </Card>
      )}
      <IncomingRequests />
    </>
  );
}

export default function FriendsPage() {
  const { t } = useTranslation();
  const [text, setText] = useState('');
  const friends = useQuery(friendsQuery);
  const words = searchWords(text);
  const shown = peopleMatching(friends.data ?? [], words);
  const isAlone = friends.data?.length === 0;
  return (
    <Page title={t('nav.friends')}>
      {/* What waits comes before the faces on a phone, and stands beside them on a wide screen. */}
      <div className="flex flex-col gap-5 xl:grid xl:grid-cols-[minmax(0,1fr)_23rem] xl:grid-rows-[auto_1fr] xl:items-start xl:gap-x-12">
        <SearchPill
          label={t('friends.search')}
          placeholder={t('friends.search_placeholder')}
          value={text}
          onChange={setText}
        />
        <div className="flex min-w-0 flex-col gap-5 empty:hidden xl:col-start-2 xl:row-span-full">
          {!isAlone && (
            <Rows>
              <InviteRow key="invite" />
            </Rows>
          )}
          {!words && <Waiting />}
        </div>
        <Stack>
          <Loaded query={friends}>
            {() => <FriendFaces friends={shown} faceOf={(friend) => <PresenceAvatar person={friend} size="large" />} />}
          </Loaded>
          {words && <SearchResults words={words} shown={shown} />}
          <SentRequests />
          {isAlone && <InviteSection />}
        </Stack>
      </div>
    </Page>
  );
}
