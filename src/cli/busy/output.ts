import type { BusyStatus } from '#core/availability/status.ts';
import type { Timeline } from '#core/availability/timeline.ts';
import type { Reach } from '#core/icalendar/reach.ts';
import type { Warning, WarningCode } from '#core/icalendar/warnings.ts';
import type { Instant } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import { dateAt, toWallTime, type Zone } from '#core/time/zone.ts';

const MESSAGES: Record<WarningCode, string> = {
  bad_line: 'this line is not a property, and was skipped',
  bad_nesting: 'this BEGIN or END has no match, so an event may be incomplete or missing',
  outside_calendar: 'this component comes after the end of the calendar, and was left out',
  bad_start: 'this event has no readable start, and was left out',
  bad_end: "this event's end is unreadable or before its start, so its length is not known",
  bad_date: 'a date or period here is unreadable, and was ignored',
  bad_rule: 'this repeat rule is not wholly readable, so occurrences may be wrong or missing',
  bad_zone: 'this part of a time zone is unreadable, so times may be shifted',
  unknown_zone: "this time zone is not known, so the owner's was used",
};

interface ExplainedWarning extends Warning {
  message: string;
  /** The name of the calendar, when an archive holds several. */
  calendar: string | undefined;
}

export function explain(warning: Warning, calendar: string | undefined): ExplainedWarning {
  return { ...warning, message: MESSAGES[warning.code], calendar };
}

export function warningLine({ calendar, line, message }: ExplainedWarning): string {
  return `warning: ${calendar ? `${calendar}, ` : ''}line ${line}: ${message}`;
}

export function reachLine({ reason, start, end }: Reach, zone: Zone): string {
  if (reason === 'outlook') return `note: Outlook may have left out what comes after ${dateAt(zone, end - 1)}`;
  if (end <= start) return 'note: this calendar says that it covers none of this window';
  return `note: this calendar says that it covers only ${dateAt(zone, start)} to ${dateAt(zone, end - 1)}`;
}

export function asTable(window: Interval, busy: Timeline<BusyStatus>, zone: Zone, zoneName: string): string {
  const local = (instant: Instant) => {
    const wall = new Date(toWallTime(zone, instant));
    return `${wall.toUTCString().slice(0, 3)} ${wall.toISOString().slice(0, 16).replace('T', ' ')}`;
  };
  const range = `from ${local(window.start)} to ${local(window.end)} (${zoneName})`;
  if (busy.length === 0) return `No busy time ${range}`;
  const row = (start: string, end: string, status: string) => `${start.padEnd(22)}${end.padEnd(22)}${status}`;
  const rows = busy.map(({ start, end, status }) => row(local(start), local(end), status));
  return [`Busy time ${range}`, '', row('Start', 'End', 'Status'), ...rows].join('\n');
}
