import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { TEXT_ACTION } from '#web/ui/button.tsx';
import { Section } from '#web/ui/section.tsx';
import { UnknownPeople } from './unknown-people.tsx';
import { useCompany } from './use-company.ts';
import { useWeek } from './use-week.ts';
import { WeekPicture } from './week-picture.tsx';

/** The coming week of a group, for its sheet. */
export function GroupWeek({ id }: { id: string }) {
  const { t } = useTranslation();
  const company = useCompany({ conversation: id });
  const week = useWeek(company);
  if (company.chosen.length === 0) return null;
  const bestTimes = (
    <Link href={`/available?conversation=${id}`} className={TEXT_ACTION}>
      {t('planner.best')}
    </Link>
  );
  return (
    <Section
      title={t(week.question.kind === 'evenings' ? 'together.next_evenings' : 'together.next_days')}
      action={bestTimes}
    >
      <WeekPicture company={company} week={week} isCompact />
      <UnknownPeople company={company} week={week} />
    </Section>
  );
}
