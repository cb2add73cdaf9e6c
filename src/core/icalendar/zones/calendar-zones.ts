import type { Zone } from '#core/time/zone.ts';
import type { Budget } from '../budget.ts';
import { MAX_ZONE_NAMES } from '../limits.ts';
import type { Component } from '../syntax/component.ts';
import type { Warn } from '../warnings.ts';
import { definedZone } from './defined-zone.ts';
import { vcalendarZone } from './vcalendar-zone.ts';
import { zoneLabelled } from './zone-labels.ts';
import { ianaZoneNamed, windowsZoneNamed, zoneEndingPath, zoneKey } from './zone-names.ts';

export interface CalendarZones {
  owner: Zone;
  /** For times that name no zone. */
  floating: Zone;
  /** The zone that a vCalendar 1.0 file gives itself. */
  vcalendar?: Zone;
  /** Falls back on the owner's zone, with a warning. */
  named(name: string, line: number): Zone;
}

/** Returns the way to get each calendar's zones. One that lacks a VTIMEZONE may borrow it from another in the file. */
export function zonesOfFile(calendars: Component[], owner: Zone, budget: Budget, warn: Warn) {
  const fileDefinitions = definitionsIn(calendars);
  const iana = remembered(ianaZoneNamed, MAX_ZONE_NAMES);
  const guessed = remembered(guessZone, MAX_ZONE_NAMES);
  const defined = remembered((definition: Component) => definedZone(definition, budget, warn), Infinity);

  return (calendar: Component): CalendarZones => {
    const definitions = definitionsIn([calendar]);
    const find = remembered((name: string) => {
      const key = zoneKey(name);
      const definition = definitions.get(key) ?? fileDefinitions.get(key);
      return iana(key) ?? (definition && defined(definition)) ?? guessed(key);
    }, MAX_ZONE_NAMES);
    const named = (name: string, line: number) => {
      const zone = find(name);
      if (!zone) warn(line, 'unknown_zone');
      return zone ?? owner;
    };
    const declared = calendar.first('X-WR-TIMEZONE');
    const vcalendar = vcalendarZone(calendar, owner, named, warn);
    const floating = declared?.value() ? named(declared.value(), declared.line) : (vcalendar ?? owner);
    return { owner, named, floating, vcalendar };
  };
}

function guessZone(key: string): Zone | undefined {
  return windowsZoneNamed(key) ?? zoneEndingPath(key) ?? zoneLabelled(key);
}

function definitionsIn(calendars: Component[]): Map<string, Component> {
  const definitions = calendars.flatMap((calendar) => calendar.childrenNamed('VTIMEZONE'));
  return new Map(definitions.flatMap((zone) => zone.all('TZID').map((name) => [zoneKey(name.value()), zone])));
}

/** Asking `Intl` about a name is slow, so each is looked up once, and only so many of them. */
function remembered<Key>(find: (key: Key) => Zone | undefined, limit: number): typeof find {
  const zones = new Map<Key, Zone | undefined>();
  return (key) => {
    if (zones.size < limit && !zones.has(key)) zones.set(key, find(key));
    return zones.get(key);
  };
}
