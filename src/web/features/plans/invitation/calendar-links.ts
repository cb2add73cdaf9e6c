import type { Plan, PlanOccurrence } from '#contract/plans/shapes.ts';
import { formatUtc, formatWall } from '#core/icalendar/write/lines.ts';
import { writeWeeklyRule } from '#core/icalendar/write/weekly-rule.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import { formatInstant, type Instant } from '#core/time/instant.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { dateAt, toWallTime } from '#core/time/zone.ts';
import { parseEnds } from '#web/lib/api/instants.ts';

/** Both services refuse a very long address. */
const LONGEST_DESCRIPTION = 1000;

/** One unbroken stretch of a date, which is all that a link can hold. */
type Stretch = Pick<PlanOccurrence, 'start' | 'end' | 'isAllDay'>;

const detailsOf = ({ description }: Plan) => [...description].slice(0, LONGEST_DESCRIPTION).join('');

/** Outlook shows a plus as it is, so a space must be %20. */
const search = (fields: Record<string, string>) => `${new URLSearchParams(fields)}`.replaceAll('+', '%20');

/** With `repeats`, the link adds the series from this date on. It then uses wall times, so that weekdays and clock changes hold. */
export function googleLinkOf(plan: Plan, stretch: Stretch, repeats: boolean): string {
  const { title, location, timeZone, daysOfWeek, endDate } = plan;
  const { start, end, isAllDay } = parseEnds(stretch);
  const zone = ianaZone(timeZone);
  const write = (moment: Instant) => {
    if (isAllDay) return dateAt(zone, moment).replaceAll('-', '');
    return repeats ? formatWall(toWallTime(zone, moment)) : formatUtc(moment);
  };
  const series = repeats && {
    ctz: timeZone,
    recur: writeWeeklyRule({ daysOfWeek, endDate: endDate as PlainDate }, zone, isAllDay),
  };
  const fields = { text: title, dates: `${write(start)}/${write(end)}`, details: detailsOf(plan), location, ...series };
  return `https://calendar.google.com/calendar/render?${search({ action: 'TEMPLATE', ...fields })}`;
}

/** Outlook's address has no field for repeating. */
export function outlookLinkOf(plan: Plan, stretch: Stretch): string {
  const { title, location, timeZone } = plan;
  const { start, end, isAllDay } = parseEnds(stretch);
  const write = (moment: Instant) => (isAllDay ? dateAt(ianaZone(timeZone), moment) : formatInstant(moment));
  const times = { startdt: write(start), enddt: write(end), allday: `${isAllDay}` };
  const fields = { subject: title, ...times, body: detailsOf(plan), location };
  return `https://outlook.live.com/calendar/0/deeplink/compose?${search({ rru: 'addevent', ...fields })}`;
}
