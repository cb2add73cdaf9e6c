import { useTranslation } from 'react-i18next';
import type { Plan, PlanOccurrence } from '#contract/plans/shapes.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { setSearchParams } from '#web/lib/use-search-param.ts';
import { Folded } from '#web/ui/folded.tsx';
import { Row } from '#web/ui/row.tsx';
import { Rows } from '#web/ui/rows.tsx';
import { DateTile } from '../covers/date-tile.tsx';
import { meIn } from '../standing.ts';
import { daysOf, describeWhen, isAhead } from '../when.ts';

const SHOWN_AT_FIRST = 3;

function ChangedDate({ plan, one }: { plan: Plan; one: PlanOccurrence }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { day, time } = describeWhen(one, plan.timeZone, formats);
  const moved = [t('guests.moved'), time, meIn(plan) && t(`events.standings.${one.myStatus}`)];
  return (
    <Row
      leading={<DateTile day={daysOf(one, plan.timeZone, formats).first} />}
      title={one.isSkipped ? <s>{day}</s> : day}
      detail={one.isSkipped ? t('guests.called_off') : moved.filter(Boolean).join(' · ')}
      onClick={one.isSkipped ? undefined : () => setSearchParams({ date: one.date })}
    />
  );
}

/** A guest's page has no list of a series' dates. Without this, "Going" to every date would hide the ones that changed. */
export function ChangedDates({ plan }: { plan: Plan }) {
  const { t } = useTranslation();
  const now = useNow();
  const changed = plan.occurrences.filter((one) => (one.isMoved || one.isSkipped) && isAhead(one, now));
  return (
    <Folded items={changed} limit={SHOWN_AT_FIRST}>
      {(shown) => (
        <Rows label={t('guests.changed_dates')}>
          {shown.map((one) => (
            <ChangedDate key={one.date} plan={plan} one={one} />
          ))}
        </Rows>
      )}
    </Folded>
  );
}
