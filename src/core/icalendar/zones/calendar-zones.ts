import type { Zone } from '#core/time/zone.ts';
import type { Budget } from '../budget.ts';
import { MAX_ZONE_NAMES } from '../limits.ts';
import type { Component } from '../syntax/component.ts';
import type { Warn } from '../warnings.ts';
import { definedZone } from './defined-zone.ts';
import { vcalendarZone } from './vcalendar-zone.ts';
import { ianaZoneNamed, windowsZoneNamed, zoneEndingPath, zoneKey, zoneLabelled } from './zone-names.ts';

export interface CalendarZones {
  owner: Zone;
  /** The zone of times that name none. */
  floating: Zone;
  /** The zone that a vCalendar 1.0 file gives itself. */
  vcalendar?: Zone;
  /** Gives the owner's zone, with a warning, if the name is unknown. */
  named(name: string, line: number): Zone;
}

/** Gives a function that finds a calendar's zones. A calendar may use a VTIMEZONE of another in the same file. */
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

/** Caches up to `limit` lookups and refuses any more, because asking `Intl` about an unknown name is slow. */
function remembered<Key>(find: (key: Key) => Zone | undefined, limit: number): typeof find {
  const zones = new Map<Key, Zone | undefined>();
  return (key) => {
    if (zones.size < limit && !zones.has(key)) zones.set(key, find(key));
    return zones.get(key);
  };
}
