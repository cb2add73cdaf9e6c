import { CalendarPlus, Sparkles, Vote } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { IdeaMatch } from '#contract/ideas/ideas.ts';
import { SLOT_NAMES, slotOn } from '#core/availability/slots.ts';
import { dateAt } from '#core/time/zone.ts';
import { WithAge } from '#web/features/availability/dated.tsx';
import { TimeHeading } from '#web/features/finder/time-heading.tsx';
import { parseEnds } from '#web/lib/api/instants.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Folded } from '#web/ui/folded.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Section } from '#web/ui/section.tsx';
import { planLinks } from '../plan-links.ts';
import { pathOfIdea } from '../queries.ts';
import { SectionIcon } from '../sections/marks.tsx';
import { useMatches } from '../use-matches.ts';
import { useNames } from '../use-names.ts';

const SHOWN_AT_FIRST = 5;

export function MatchesSection() {
  const { t } = useTranslation();
  return (
    <Section title={t('matches.title')} hint={t('matches.hint')}>
      <Loaded
        query={useMatches()}
        empty={<EmptyState icon={Sparkles} title={t('matches.none')} hint={t('matches.none_hint')} />}
      >
        {(matches) => <MatchList matches={matches} />}
      </Loaded>
    </Section>
  );
}

function MatchRow({ match }: { match: IdeaMatch }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const namesOf = useNames();
  const { idea, userIds, otherTimes, ...time } = parseEnds(match);
  const date = dateAt(formats.zone, time.start);
  const slot = SLOT_NAMES.find((name) => time.start < slotOn(formats.zone, date, name).end) ?? 'evening';
  const when =
    idea.outing === 'trip' ? t('matches.weekend') : t(`matches.${slot}`, { day: formats.date(date, 'longWeekday') });
  const people = idea.interests.flatMap(({ person }) => (userIds.includes(person.id) ? person : []));
  const total = userIds.length;
  const links = planLinks(idea, userIds.slice(1), time, otherTimes.map(parseEnds));
  return (
    <li className="flex flex-wrap items-center gap-3 rounded-md bg-inset p-4">
      <div className="flex min-w-0 grow basis-80 gap-3">
        <SectionIcon category={idea.category} />
        <div className="wrap-anywhere min-w-0">
          <Link href={pathOfIdea(idea.id)} className="font-bold text-lg tracking-tight hover:underline">
            <bdi>{idea.title}</bdi>
          </Link>
          <p className="mb-2">
            {t(total === 1 ? 'matches.alone' : `sections.${idea.category}.${total === 2 ? 'pair' : 'match'}`, {
              total,
              when,
            })}
          </p>
          <TimeHeading time={time} />
          <p className="text-sm text-subtle first-letter:uppercase">{namesOf(people)}</p>
        </div>
      </div>
      <div className="ml-auto flex flex-wrap gap-2 *:grow max-sm:w-full">
        <ButtonLink href={links.event} variant="primary" icon={CalendarPlus}>
          {t('ideas.plan')}
        </ButtonLink>
        <ButtonLink href={links.poll} icon={Vote}>
          {t('matches.poll')}
        </ButtonLink>
      </div>
    </li>
  );
}

export function MatchList({ matches }: { matches: IdeaMatch[] }) {
  return (
    <WithAge query={useMatches()}>
      <Folded items={matches} limit={SHOWN_AT_FIRST}>
        {(shown) => (
          <ul className="flex flex-col gap-2">
            {shown.map((match) => (
              <MatchRow key={match.idea.id} match={match} />
            ))}
          </ul>
        )}
      </Folded>
    </WithAge>
  );
}
