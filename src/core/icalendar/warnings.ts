import { MAX_WARNINGS } from './limits.ts';

export const WARNING_MESSAGES = {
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

type WarningCode = keyof typeof WARNING_MESSAGES;

/** A warning holds no text from the file, so it is safe to store and to log. */
export interface Warning {
  line: number;
  code: WarningCode;
}

export type Warn = (line: number, code: WarningCode) => void;

/** Past the limit, one warning of each new kind is still kept, so that harmless ones can't hide a lost event. */
export function collectWarnings(): { warn: Warn; list(): Warning[] } {
  const warnings: Warning[] = [];
  const codes = new Set<WarningCode>();
  return {
    warn(line, code) {
      if (warnings.length >= MAX_WARNINGS && codes.has(code)) return;
      if (warnings.some((known) => known.line === line && known.code === code)) return;
      codes.add(code);
      warnings.push({ line, code });
    },
    list: () => warnings.toSorted((a, b) => a.line - b.line),
  };
}
