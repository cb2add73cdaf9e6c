import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Doors } from '#web/features/ideas/hub/doors.tsx';
import { InvitationsSection } from '#web/features/ideas/hub/invitations-section.tsx';
import { MatchesSection } from '#web/features/ideas/hub/match-list.tsx';
import { ideasQuery } from '#web/features/ideas/queries.ts';
import { Loaded } from '#web/ui/loaded.tsx';
import { Page } from '#web/ui/page.tsx';

export default function ParkPage() {
  const { t } = useTranslation();
  const ideas = useQuery(ideasQuery);
  return (
    <Page title={t('ideas.park')}>
      <Doors ideas={ideas.data} />
      {/* Invitations come first: they are for now, and the matches can be many. */}
      <div className="grid items-start gap-6 xl:grid-cols-[23rem_minmax(0,1fr)] xl:gap-x-12">
        <Loaded query={ideas}>{(all) => <InvitationsSection ideas={all} />}</Loaded>
        <MatchesSection />
      </div>
    </Page>
  );
}
