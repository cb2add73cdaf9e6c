import { DAY, HOUR } from '#core/time/instant.ts';
import type { Zone } from '#core/time/zone.ts';
import type { Component } from '../syntax/component.ts';
import type { Property } from '../syntax/property.ts';
import { parseDateTime, parseOffset } from '../values/date-time.ts';
import type { Warn } from '../warnings.ts';
import { type Change, lastChangeBy } from './defined-zone.ts';

/**
 * The zone of a vCalendar 1.0 file, if it has one. `TZ` gives its standard offset, and each `DAYLIGHT` gives one
 * period of summer time: `TRUE;+02;20270328T020000;20271031T030000`. `named` is for a `TZ` that is a zone's name.
 */
export function vcalendarZone(
  calendar: Component,
  owner: Zone,
  named: (name: string, line: number) => Zone,
  warn: Warn,
): Zone | undefined {
  if (calendar.first('VERSION')?.keyword() !== '1.0') return undefined;
  const declared = calendar.first('TZ');
  const standard = parseOffset(declared?.keyword() ?? '');
  if (standard === undefined && declared?.value()) return named(declared.value(), declared.line);

  const changes = calendar
    .all('DAYLIGHT')
    .flatMap((property) => changesOf(property, standard, warn))
    .sort((a, b) => a.at - b.at);
  const earliest = changes[0]?.before ?? standard;
  if (earliest === undefined) return undefined;
  // A series may outlast the few summers that a file lists. If the owner's zone agrees with them, it is used instead.
  const agrees = ({ at, before, offset }: ClockChange) =>
    owner.offsetAt(at - DAY) === before && owner.offsetAt(at + DAY) === offset;
  if (changes.length > 0 && changes.every(agrees)) return owner;
  return { offsetAt: (instant) => lastChangeBy(changes, instant)?.offset ?? earliest };
}

interface ClockChange extends Change {
  before: number;
}

function changesOf(daylight: Property, declaredStandard: number | undefined, warn: Warn): ClockChange[] {
  const [isObserved, offsetText = '', ...dates] = daylight.keyword().split(/\\?[;,]/);
  if (!isObserved || isObserved === 'FALSE') return [];
  const summer = parseOffset(offsetText);
  const [begin, end] = dates.slice(0, 2).map(parseDateTime);
  if (summer === undefined || !begin || !end) {
    warn(daylight.line, 'bad_zone');
    return [];
  }
  const standard = declaredStandard ?? summer - HOUR;
  return [
    { at: begin.wall - (begin.offset ?? standard), before: standard, offset: summer },
    { at: end.wall - (end.offset ?? summer), before: summer, offset: standard },
  ];
}
