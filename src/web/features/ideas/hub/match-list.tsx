import { CalendarPlus, Sparkles, Vote } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { IdeaMatch } from '#contract/ideas/ideas.ts';
import { dateAt } from '#core/time/zone.ts';
import { Faces } from '#web/features/accounts/faces.tsx';
import { WithAge } from '#web/features/availability/dated.tsx';
import { parseEnds } from '#web/lib/api/instants.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Folded } from '#web/ui/folded.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Rows } from '#web/ui/rows.tsx';
import { Section } from '#web/ui/section.tsx';
import { planLinks } from '../plan-links.ts';
import { useMatches } from '../use-matches.ts';
import { useNames } from '../use-names.ts';
import { MatchRow } from './match-row.tsx';

const SHOWN_AT_FIRST = 5;

const peopleOf = ({ idea, userIds }: IdeaMatch) =>
  idea.interests.flatMap(({ person }) => (userIds.includes(person.id) ? person : []));

const linksOf = (match: IdeaMatch) =>
  planLinks(match.idea, match.userIds.slice(1), parseEnds(match), match.otherTimes.map(parseEnds));

export function MatchesSection() {
  const { t } = useTranslation();
  return (
    <Section title={t('matches.title')}>
      <Loaded
        query={useMatches()}
        empty={<EmptyState icon={Sparkles} title={t('matches.none')} hint={t('matches.none_hint')} />}
      >
        {(matches) => <MatchList matches={matches} />}
      </Loaded>
    </Section>
  );
}

function MatchList({ matches }: { matches: IdeaMatch[] }) {
  const { t } = useTranslation();
  return (
    <WithAge query={useMatches()}>
      <Folded items={matches} limit={SHOWN_AT_FIRST}>
        {(shown) => (
          <Rows>
            {shown.map((match) => (
              <MatchRow key={match.idea.id} match={match}>
                <span className="max-sm:hidden">
                  <Faces people={peopleOf(match)} total={match.userIds.length} />
                </span>
                <ButtonLink href={linksOf(match).event} className="max-[23rem]:hidden">
                  {t('ideas.plan')}
                </ButtonLink>
              </MatchRow>
            ))}
          </Rows>
        )}
      </Folded>
    </WithAge>
  );
}

/** A match in full, for its idea's page. */
export function BestTime({ match }: { match: IdeaMatch }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const namesOf = useNames();
  const time = parseEnds(match);
  const links = linksOf(match);
  const isTrip = match.idea.outing === 'trip';
  return (
    <Section title={t('matches.best')}>
      <WithAge query={useMatches()}>
        <div className="flex items-center gap-3">
          <p className="wrap-anywhere min-w-0 grow">
            <span className="block font-semibold first-letter:uppercase">
              {isTrip ? formats.moments(time) : formats.date(dateAt(formats.zone, time.start), 'full')}
            </span>{' '}
            <span className="block text-sm text-subtle">
              {!isTrip && `${formats.times(time)} · `}
              {namesOf(peopleOf(match))}
            </span>
          </p>
          <Faces people={peopleOf(match)} total={match.userIds.length} />
        </div>
        <div className="flex flex-wrap gap-2 *:grow">
          <ButtonLink href={links.event} variant="primary" icon={CalendarPlus}>
            {t('ideas.plan')}
          </ButtonLink>
          <ButtonLink href={links.poll} icon={Vote}>
            {t('matches.poll')}
          </ButtonLink>
        </div>
      </WithAge>
    </Section>
  );
}
