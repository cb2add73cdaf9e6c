import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { Idea } from '#contract/ideas/ideas.ts';
import { WithAge } from '#web/features/availability/dated.tsx';
import { InvitationList, useInvitations } from '#web/features/ideas/hub/invitations.tsx';
import { MatchRow } from '#web/features/ideas/hub/match-row.tsx';
import { useMatches } from '#web/features/ideas/use-matches.ts';
import { MeetupCard } from '#web/features/meetups/meetup-card.tsx';
import { MeetupRow } from '#web/features/meetups/meetup-row.tsx';
import { useMeetups } from '#web/features/meetups/queries.ts';
import { TEXT_ACTION } from '#web/ui/button.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Rows } from '#web/ui/rows.tsx';
import { Section } from '#web/ui/section.tsx';
import { NextSteps } from './next-steps.tsx';

/** Of each kind, beside the meetup that has the grid. Rhythms that are due are all shown. */
const MOST_ROWS = 2;

function Matches() {
  const query = useMatches();
  if (!query.data?.length) return null;
  return (
    <WithAge query={query}>
      <Rows>
        {query.data.slice(0, MOST_ROWS).map((match) => (
          <MatchRow key={match.idea.id} match={match} />
        ))}
      </Rows>
    </WithAge>
  );
}

export function CouldMeet({ ideas }: { ideas: Idea[] }) {
  const { t } = useTranslation();
  const query = useMeetups();
  const invitations = useInvitations(ideas);
  const [best, ...others] = query.data ?? [];
  const seeAll = (
    <Link href="/available" className={TEXT_ACTION}>
      {t('home.see_all')}
    </Link>
  );
  return (
    <Section title={t('home.could_meet')} action={best && seeAll} className="gap-y-4 *:first:-mb-1">
      <Loaded query={query} empty={<NextSteps hasMeetups={false} />}>
        {() => (
          <WithAge query={query}>
            {best && <MeetupCard key={best.id} meetup={best} />}
            <Rows>
              {others
                .filter(({ isDue }, index) => isDue || index < MOST_ROWS)
                .map((meetup) => (
                  <MeetupRow key={meetup.id} meetup={meetup} />
                ))}
            </Rows>
            <NextSteps hasMeetups />
          </WithAge>
        )}
      </Loaded>
      <InvitationList invitations={invitations.slice(0, MOST_ROWS)} />
      <Matches />
    </Section>
  );
}
