import { MessageCircle } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { FriendsCard, SentRequestsCard } from '#web/features/friends/friend-lists.tsx';
import { InviteCard } from '#web/features/friends/invite-card.tsx';
import { SearchCard } from '#web/features/friends/search-card.tsx';
import { WaitingCard } from '#web/features/friends/waiting-card.tsx';
import { PresenceDot } from '#web/features/presence/presence.tsx';
import { IconLink } from '#web/ui/icon-button.tsx';
import { Columns, Page } from '#web/ui/page.tsx';

export default function FriendsPage() {
  const { t } = useTranslation();
  const aside = (
    <>
      <InviteCard />
      <SentRequestsCard />
    </>
  );
  return (
    <Page title={t('nav.friends')}>
      <Columns aside={aside}>
        <SearchCard />
        <WaitingCard />
        <FriendsCard
          markOf={({ id }) => <PresenceDot userId={id} />}
          actionOf={({ id, firstName: name }) => (
            <IconLink icon={MessageCircle} label={t('chat.write_to', { name })} href={`/messages/${id}`} />
          )}
        />
      </Columns>
    </Page>
  );
}
