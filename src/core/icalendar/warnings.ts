import { MAX_WARNINGS } from './limits.ts';

export type WarningCode =
  | 'bad_line'
  | 'bad_nesting'
  | 'outside_calendar'
  | 'bad_start'
  | 'bad_end'
  | 'bad_date'
  | 'bad_rule'
  | 'bad_zone'
  | 'unknown_zone';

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
