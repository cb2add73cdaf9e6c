import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { IdeaMatch } from '#contract/ideas/ideas.ts';
import { SLOT_NAMES, slotOn } from '#core/availability/slots.ts';
import { DAYS_IN_WEEK } from '#core/time/calendar-page.ts';
import { addDays } from '#core/time/plain-date.ts';
import { dateAt } from '#core/time/zone.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useToday } from '#web/lib/use-now.ts';
import { Row } from '#web/ui/row.tsx';
import { pathOfIdea } from '../queries.ts';
import { SectionTile } from '../sections/marks.tsx';

/** A weekday is enough within the coming week. Later, it takes the date. */
function useWhen({ idea, start }: IdeaMatch): string {
  const { t } = useTranslation();
  const formats = useFormats();
  const today = useToday();
  const instant = Date.parse(start);
  const date = dateAt(formats.zone, instant);
  if (idea.outing === 'trip') return t('matches.weekend', { day: formats.date(date, 'dayMonth') });
  if (date >= addDays(today, DAYS_IN_WEEK)) return t('matches.later', { day: formats.date(date, 'full') });
  const slot = SLOT_NAMES.find((name) => instant < slotOn(formats.zone, date, name).end) ?? 'evening';
  return t(`matches.${slot}`, { day: formats.date(date, 'longWeekday') });
}

/** Leads to the idea's page, which has the exact time and the ways to plan it. */
export function MatchRow({ match, children }: { match: IdeaMatch; children?: ReactNode }) {
  const { t } = useTranslation();
  const { id, title, category } = match.idea;
  const words = { total: match.userIds.length, when: useWhen(match) };
  return (
    <Row
      href={pathOfIdea(id)}
      leading={<SectionTile category={category} />}
      title={<bdi className="wrap-anywhere">{title}</bdi>}
      detail={t(
        words.total === 1 ? 'matches.alone' : `sections.${category}.${words.total === 2 ? 'pair' : 'match'}`,
        words,
      )}
    >
      {children}
    </Row>
  );
}
