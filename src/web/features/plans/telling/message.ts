import { t } from 'i18next';
import type { Plan, PlanOccurrence } from '#contract/plans/shapes.ts';
import type { Telling } from '#contract/plans/telling.ts';
import { titleBeside } from '#core/plans/covers/emoji.ts';
import type { Instant } from '#core/time/instant.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { type Formats, placeOf } from '#web/lib/i18n/formats.ts';
import { pathOfPlan } from '../queries.ts';
import { daysOf, describeWhen, occurrenceOf } from '../when.ts';

/** What the host sends to the group, in the host's language. */
export function announcementOf(
  plan: Plan,
  { change, dates, isAskedAgain }: Telling,
  formats: Formats,
  now: Instant,
): string {
  const title = `${plan.emoji} ${titleBeside(plan)}`;
  function say(one: PlanOccurrence): string {
    const { day, time } = describeWhen(one, plan.timeZone, formats);
    if (one.isAllDay) return day;
    // Its readers will take a time to be in the plan's zone, unless they are told otherwise.
    const zone = formats.timeZone === plan.timeZone ? '' : ` (${placeOf(formats.timeZone)})`;
    return `${day}, ${time}${zone}`;
  }
  const next = occurrenceOf(plan, now);
  const last = plan.occurrences.findLast(({ isSkipped }) => !isSkipped);
  const changed = plan.occurrences.filter(({ date }) => dates.includes(date));
  function lineOf(one: PlanOccurrence): string {
    const move = daysOf(one, plan.timeZone, formats).first === one.date ? 'date_retimed' : 'date_moved';
    return t(`telling.message.${one.isSkipped ? 'date_off' : one.isMoved ? move : 'date_back'}`, {
      day: formats.date(one.date as PlainDate, 'full'),
      when: say(one),
    });
  }
  const news = {
    set: () => [t('telling.message.set', { title }), next && `📅 ${say(next)}`],
    moved: () => [
      t(plan.isRecurring ? 'telling.message.series_moved' : 'telling.message.moved', { title }),
      next && `📅 ${say(next)}`,
      ...changed.map(lineOf),
    ],
    shortened: () => [
      t('telling.message.shortened', { title }),
      next && next !== last && t('telling.message.next_date', { when: say(next) }),
      last && t('telling.message.last_date', { when: say(last) }),
      ...changed.map(lineOf),
    ],
    off: () => [
      next && !plan.isRecurring
        ? t('telling.message.off_on', { title, when: say(next) })
        : t('telling.message.off', { title }),
    ],
    dates: () => [title, ...changed.map(lineOf)],
  }[change]();
  const isOn = change === 'dates' ? changed.some(({ isSkipped }) => !isSkipped) : change !== 'off';
  const usual = change === 'shortened' ? 'answer' : 'answers_kept';
  const ask = change === 'set' ? 'answer' : isAskedAgain ? 'answer_again' : usual;
  const [onlyDate] = change === 'dates' && changed.length === 1 ? dates : [];
  const link = (plan.guestUrl ?? location.origin + pathOfPlan(plan.id)) + (onlyDate ? `?date=${onlyDate}` : '');
  const closing = isOn ? [plan.location && `📍 ${plan.location}`, t(`telling.message.${ask}`)] : [];
  return [...news, ...closing, link].filter(Boolean).join('\n');
}
