import { useTranslation } from 'react-i18next';
import type { Idea } from '#contract/ideas/ideas.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Section } from '#web/ui/section.tsx';
import { useMatches } from '../use-matches.ts';
import { InvitationList, useInvitations } from './invitations.tsx';
import { MatchList } from './match-list.tsx';

const BEST = 2;

/** The Park's cards for the home page. Each is shown only if it has something to act on. */
export function ParkSections({ ideas }: { ideas: Idea[] }) {
  const { t } = useTranslation();
  const invitations = useInvitations(ideas);
  const matches = useMatches().data ?? [];
  return (
    <>
      {invitations.length > 0 && (
        <Section title={t('invitations.title')}>
          <InvitationList invitations={invitations} />
        </Section>
      )}
      {matches.length > 0 && (
        <Section title={t('matches.title')} action={<ButtonLink href="/park">{t('not_found.park')}</ButtonLink>}>
          <MatchList matches={matches.slice(0, BEST)} />
        </Section>
      )}
    </>
  );
}
