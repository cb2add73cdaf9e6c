import { useQuery } from '@tanstack/react-query';
import { CalendarClock, Clock3 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { findClockShift } from '#core/plans/clock-shift.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import { friendsQuery } from '#web/features/friends/queries.ts';
import { placeOf } from '#web/lib/i18n/formats.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { useAllParticipants } from '../all-participants.tsx';
import { pathOfPlan } from '../queries.ts';
import { dateAskedOf } from '../standing.ts';
import { describeWhen, isAhead, replacedDayOf } from '../when.ts';

/** My answer for every date does not hold for one that has moved since, which the list further down may not even show. */
export function DateAskedNotice({ plan }: { plan: Plan }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const asked = dateAskedOf(plan, useNow());
  if (!asked) return null;
  const when = describeWhen(asked, plan.timeZone, formats);
  const replaced = replacedDayOf(asked, plan.timeZone, formats);
  const action = <ButtonLink href={pathOfPlan(plan.id, asked.date)}>{t('series.answer_date')}</ButtonLink>;
  return (
    <Notice tone="warning" icon={CalendarClock} action={action}>
      {replaced ? t('series.date_replaced', { ...when, replaced }) : t('series.date_asked', when)}
    </Notice>
  );
}

export function ClashNotice({ plan }: { plan: Plan }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const now = useNow();
  const friends = useQuery(friendsQuery).data ?? [];
  const clash = plan.occurrences.find((one) => one.hasClash && isAhead(one, now));
  const { participants } = useAllParticipants(plan, clash !== undefined);
  if (!clash) return null;
  const ids = friends.map(({ id }) => id).filter((id) => participants.some(({ person }) => person?.id === id));
  return (
    <Notice tone="warning" action={<ButtonLink href={`/available?with=${ids}`}>{t('events.other_times')}</ButtonLink>}>
      {t('events.clash', { day: describeWhen(clash, plan.timeZone, formats).day })}
    </Notice>
  );
}

export function ClockShiftNotice({ plan: { occurrences, timeZone } }: { plan: Plan }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const now = useNow();
  const usual = occurrences.filter((one) => !one.isAllDay && !one.isMoved && !one.isSkipped && !one.timeZone);
  // The latest past date counts too, as its time is the one that the reader is used to.
  const from = usual.findLastIndex((one) => !isAhead(one, now));
  const starts = usual.slice(Math.max(from, 0)).map(({ start }) => Date.parse(start));
  const shift = findClockShift(starts, ianaZone(timeZone), formats.zone);
  if (!shift) return null;
  return (
    <Notice tone="warning" icon={Clock3}>
      {t('events.clock_shift', {
        day: formats.dateOf(shift.after),
        after: formats.time(shift.after),
        before: formats.time(shift.before),
        place: placeOf(timeZone),
      })}
    </Notice>
  );
}
