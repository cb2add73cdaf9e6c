import { MessageCircle } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { FriendsSection, SentRequestsSection } from '#web/features/friends/friend-lists.tsx';
import { InviteSection } from '#web/features/friends/invite-section.tsx';
import { SearchSection } from '#web/features/friends/search-section.tsx';
import { WaitingSection } from '#web/features/friends/waiting-section.tsx';
import { PresenceDot } from '#web/features/presence/presence.tsx';
import { IconLink } from '#web/ui/icon-button.tsx';
import { Columns, Page } from '#web/ui/page.tsx';

export default function FriendsPage() {
  const { t } = useTranslation();
  const aside = (
    <>
      <InviteSection />
      <SentRequestsSection />
    </>
  );
  return (
    <Page title={t('nav.friends')}>
      <Columns aside={aside}>
        <SearchSection />
        <WaitingSection />
        <FriendsSection
          markOf={({ id }) => <PresenceDot userId={id} />}
          actionOf={({ id, firstName: name }) => (
            <IconLink icon={MessageCircle} label={t('chat.write_to', { name })} href={`/messages/${id}`} />
          )}
        />
      </Columns>
    </Page>
  );
}
