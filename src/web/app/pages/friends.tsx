import { MessageCircle } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { FriendsCard, SentRequestsCard } from '../../features/friends/friend-lists.tsx';
import { InviteCard } from '../../features/friends/invite-card.tsx';
import { SearchCard } from '../../features/friends/search-card.tsx';
import { WaitingCard } from '../../features/friends/waiting-card.tsx';
import { PresenceDot } from '../../features/presence/presence.tsx';
import { IconLink } from '../../ui/icon-button.tsx';
import { Columns, Page } from '../../ui/page.tsx';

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
