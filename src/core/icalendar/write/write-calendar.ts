import { place } from '#core/plans/occurrences.ts';
import { datesOfSeries, isAllDay, onDate, type Timing, type WallSpan, wallSpansOf } from '#core/plans/timing.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import { DAY, type Instant, MINUTE } from '#core/time/instant.ts';
import { hullOf, type Interval } from '#core/time/interval.ts';
import { datesFrom, type PlainDate, type WallTime, wallTimeOn } from '#core/time/plain-date.ts';
import { formatTimeOfDay } from '#core/time/time-of-day.ts';
import { dateAt, instantOn, UTC, type Zone } from '#core/time/zone.ts';
import { component, escapeText, formatUtc, formatWall, joinLines, quoteParameter } from './lines.ts';
import { writeWeeklyRule } from './weekly-rule.ts';

/** Without a zone of its own, it is in that of its entry. */
type ZonedTiming = Timing & { timeZone?: string };

export interface Entry {
  uid: string;
  sequence: number;
  changedAt: Instant;
  status: 'CONFIRMED' | 'TENTATIVE' | 'CANCELLED';
  title: string;
  description: string;
  location: string;
  url: string;
  timeZone: string;
  timing: Timing;
  exceptions: Record<PlainDate, 'skipped' | ZonedTiming>;
  /** It is shown, but does not make its reader busy. */
  isFree?: boolean;
  /** How long before its start a calendar app should remind of it. */
  alarmLead?: number;
  /** Present when the entry is a mailed invitation, which names the host and its one recipient. */
  mail?: { hostName: string; from: string; to: string };
}

type Method = 'PUBLISH' | 'REQUEST' | 'CANCEL';

export const writeCalendar = (method: Method, entries: Entry[], feedName?: string) =>
  writeWrapped(method, writeComponents(entries), feedName);

/** A calendar must hold one component at least, and some apps refuse to subscribe otherwise. A zone shows nothing. */
export function writeFeed(name: string, entries: Entry[]): string {
  const components =
    entries.length > 0 ? writeComponents(entries) : writeZoneDefinition('UTC', { start: 2 * DAY, end: 3 * DAY });
  return writeWrapped('PUBLISH', components, name);
}

function writeComponents(entries: Entry[]): string[] {
  const seriesIn = (name: string) =>
    entries.filter(({ timing, timeZone }) => timing.isRecurring && !isAllDay(timing) && timeZone === name);
  const zones = [...new Set(entries.map(({ timeZone }) => timeZone))].flatMap((name) => {
    const spans = seriesIn(name).map(({ timing }) => ({
      start: wallTimeOn(timing.startDate),
      end: wallTimeOn(timing.endDate, 2 * DAY),
    }));
    return spans.length > 0 ? writeZoneDefinition(name, hullOf(spans)) : [];
  });
  return [...zones, ...entries.flatMap(writeEntry)];
}

function writeWrapped(method: Method, components: string[], feedName?: string): string {
  const feed = feedName
    ? [`X-WR-CALNAME:${escapeText(feedName)}`, 'REFRESH-INTERVAL;VALUE=DURATION:PT1H', 'X-PUBLISHED-TTL:PT1H']
    : [];
  return joinLines(
    component('VCALENDAR', ['VERSION:2.0', 'PRODID:-//Bientot//Plans//EN', `METHOD:${method}`, ...feed, ...components]),
  );
}

/** Slots that don't touch become separate events. A mail may hold only one event, which then spans them all. */
function spansOf({ mail }: Entry, timing: Timing): WallSpan[] {
  const spans = wallSpansOf(timing);
  return mail ? [hullOf(spans) as WallSpan] : spans;
}

const asDate = (wall: WallTime) => `;VALUE=DATE:${formatWall(wall).slice(0, 8)}`;

function timesOf({ timeZone }: Entry, timing: ZonedTiming, span: WallSpan): string[] {
  if (isAllDay(timing)) return [`DTSTART${asDate(span.start)}`, `DTEND${asDate(span.end)}`];
  const { start, end } = place(ianaZone(timing.timeZone ?? timeZone), span);
  return [`DTSTART:${formatUtc(start)}`, `DTEND:${formatUtc(end)}`];
}

function writeEntry(entry: Entry): string[] {
  const { timing } = entry;
  if (!timing.isRecurring)
    return spansOf(entry, timing).flatMap((span, part) => writeEvent(entry, part, timesOf(entry, timing, span)));
  const [firstDate = timing.startDate] = datesOfSeries(timing);
  const firsts = spansOf(entry, onDate(timing, firstDate));
  // A moved date may have more separate spans than the series has. Each extra span becomes an event of its own.
  const leftOver = Object.entries(entry.exceptions).flatMap(([date, moved]) =>
    moved === 'skipped'
      ? []
      : spansOf(entry, moved)
          .slice(firsts.length)
          .flatMap((span, index) => writeEvent(entry, `${date}.${index}`, timesOf(entry, moved, span))),
  );
  return [...firsts.flatMap((first, part) => writeSeries(entry, first, part)), ...leftOver];
}

function writeSeries(entry: Entry, first: WallSpan, part: number): string[] {
  const { timing, timeZone } = entry;
  const spell = (wall: WallTime) => (isAllDay(timing) ? asDate(wall) : `;TZID=${timeZone}:${formatWall(wall)}`);
  const rule = writeWeeklyRule(timing, ianaZone(timeZone), isAllDay(timing));
  const series = [`DTSTART${spell(first.start)}`, `DTEND${spell(first.end)}`, rule];
  const moves: string[] = [];
  for (const [date, exception] of Object.entries(entry.exceptions)) {
    const usualStart = spell(wallTimeOn(date as PlainDate, first.start % DAY));
    const span = exception === 'skipped' ? undefined : spansOf(entry, exception)[part];
    if (exception === 'skipped' || !span) series.push(`EXDATE${usualStart}`);
    else moves.push(...writeEvent(entry, part, [`RECURRENCE-ID${usualStart}`, ...timesOf(entry, exception, span)]));
  }
  return [...writeEvent(entry, part, series), ...moves];
}

function writeEvent(entry: Entry, part: number | string, times: string[]): string[] {
  const texts = Object.entries({ SUMMARY: entry.title, DESCRIPTION: entry.description, LOCATION: entry.location });
  const { mail, alarmLead = 0 } = entry;
  const alarm = ['ACTION:DISPLAY', `DESCRIPTION:${escapeText(entry.title)}`, `TRIGGER:-PT${alarmLead / MINUTE}M`];
  return component('VEVENT', [
    `UID:${part === 0 ? '' : `${part}.`}${entry.uid}`,
    `SEQUENCE:${entry.sequence}`,
    `DTSTAMP:${formatUtc(entry.changedAt)}`,
    ...times,
    `STATUS:${entry.status}`,
    // Without this, Apple's calendars treat an all-day event as free.
    `TRANSP:${entry.isFree ? 'TRANSPARENT' : 'OPAQUE'}`,
    ...texts.flatMap(([name, text]) => (text ? `${name}:${escapeText(text)}` : [])),
    `URL:${entry.url}`,
    ...(mail
      ? [
          `ORGANIZER;CN=${quoteParameter(mail.hostName)}:mailto:${mail.from}`,
          `ATTENDEE;PARTSTAT=NEEDS-ACTION;RSVP=FALSE:mailto:${mail.to}`,
        ]
      : []),
    ...(alarmLead ? component('VALARM', alarm) : []),
  ]);
}

function formatOffset(offset: number): string {
  return (offset < 0 ? '-' : '+') + formatTimeOfDay(Math.abs(offset) / MINUTE).replace(':', '');
}

/** Finds the first minute after `start` at which the zone's offset is different. */
function findChange(zone: Zone, start: Instant): Instant {
  let change = start;
  while (zone.offsetAt(change) === zone.offsetAt(start)) change += MINUTE;
  return change;
}

/** Lists each clock change in `range`. Without it, Outlook can be an hour off. */
function writeZoneDefinition(name: string, range: Interval): string[] {
  const zone = ianaZone(name);
  const days = datesFrom(dateAt(UTC, range.start - 2 * DAY), dateAt(UTC, range.end + DAY)).map((date) =>
    instantOn(UTC, date),
  );
  const changes = days
    .filter((day) => zone.offsetAt(day) !== zone.offsetAt(day + DAY))
    .map((day) => findChange(zone, day));
  const standard = Math.min(...days.map((day) => zone.offsetAt(day)));
  const observances = [...days.slice(0, 1), ...changes].flatMap((onset) => {
    const [from, to] = [zone.offsetAt(onset - 1), zone.offsetAt(onset)];
    const lines = [
      `DTSTART:${formatWall((onset + from) as WallTime)}`,
      `TZOFFSETFROM:${formatOffset(from)}`,
      `TZOFFSETTO:${formatOffset(to)}`,
    ];
    return component(to > standard ? 'DAYLIGHT' : 'STANDARD', lines);
  });
  return component('VTIMEZONE', [`TZID:${name}`, ...observances]);
}
