import { type Exceptions, place } from '#core/plans/occurrences.ts';
import { datesOfSeries, isAllDay, onDate, type Timing, type WallSpan, wallSpansOf } from '#core/plans/timing.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import { DAY, type Instant } from '#core/time/instant.ts';
import { hullOf } from '#core/time/interval.ts';
import { type PlainDate, type WallTime, wallTimeOn } from '#core/time/plain-date.ts';
import { component, escapeText, formatUtc, formatWall, joinLines, quoteParameter } from './lines.ts';
import { writeWeeklyRule } from './weekly-rule.ts';
import { writeZoneDefinition } from './zone-definition.ts';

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
  exceptions: Exceptions;
  /** Makes it a mailed invitation, which names its one recipient. */
  mail?: { hostName: string; from: string; to: string };
}

export function writeCalendar(method: 'PUBLISH' | 'REQUEST' | 'CANCEL', entries: Entry[], feedName?: string): string {
  const seriesIn = (name: string) =>
    entries.filter(({ timing, timeZone }) => timing.isRecurring && !isAllDay(timing) && timeZone === name);
  const zones = [...new Set(entries.map(({ timeZone }) => timeZone))].flatMap((name) => {
    const spans = seriesIn(name).map(({ timing }) => ({
      start: wallTimeOn(timing.startDate),
      end: wallTimeOn(timing.endDate, 2 * DAY),
    }));
    return spans.length > 0 ? writeZoneDefinition(name, hullOf(spans)) : [];
  });
  const feed = feedName
    ? [`X-WR-CALNAME:${escapeText(feedName)}`, 'REFRESH-INTERVAL;VALUE=DURATION:PT1H', 'X-PUBLISHED-TTL:PT1H']
    : [];
  return joinLines(
    component('VCALENDAR', [
      'VERSION:2.0',
      'PRODID:-//Bientot//Plans//EN',
      `METHOD:${method}`,
      ...feed,
      ...zones,
      ...entries.flatMap(writeEntry),
    ]),
  );
}

/** Slots that don't touch are events of their own. A mail may hold only one, which then spans them. */
function spansOf({ mail }: Entry, timing: Timing): WallSpan[] {
  const spans = wallSpansOf(timing);
  return mail ? [hullOf(spans) as WallSpan] : spans;
}

const asDate = (wall: WallTime) => `;VALUE=DATE:${formatWall(wall).slice(0, 8)}`;

function timesOf({ timeZone }: Entry, timing: Timing, span: WallSpan): string[] {
  if (isAllDay(timing)) return [`DTSTART${asDate(span.start)}`, `DTEND${asDate(span.end)}`];
  const { start, end } = place(ianaZone(timeZone), span);
  return [`DTSTART:${formatUtc(start)}`, `DTEND:${formatUtc(end)}`];
}

function writeEntry(entry: Entry): string[] {
  const { timing } = entry;
  if (!timing.isRecurring)
    return spansOf(entry, timing).flatMap((span, part) => writeEvent(entry, part, timesOf(entry, timing, span)));
  const [firstDate = timing.startDate] = datesOfSeries(timing);
  const firsts = spansOf(entry, onDate(timing, firstDate));
  // A moved date may have more stretches than the series has, and those left over stand alone.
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
  const { mail } = entry;
  return component('VEVENT', [
    `UID:${part === 0 ? '' : `${part}.`}${entry.uid}`,
    `SEQUENCE:${entry.sequence}`,
    `DTSTAMP:${formatUtc(entry.changedAt)}`,
    ...times,
    `STATUS:${entry.status}`,
    // Apple would otherwise leave a whole day free.
    'TRANSP:OPAQUE',
    ...texts.flatMap(([name, text]) => (text ? `${name}:${escapeText(text)}` : [])),
    `URL:${entry.url}`,
    ...(mail
      ? [
          `ORGANIZER;CN=${quoteParameter(mail.hostName)}:mailto:${mail.from}`,
          `ATTENDEE;PARTSTAT=NEEDS-ACTION;RSVP=FALSE:mailto:${mail.to}`,
        ]
      : []),
  ]);
}
