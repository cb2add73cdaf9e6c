// The page's build replaces this file with a shorter table of the same data: see scripts/page-zones.mjs.
import database from 'moment-timezone/data/packed/latest.json' with { type: 'json' };

/** The release of the IANA database that every time is computed and shown by, such as `2026f`. */
export const ZONE_RULES_VERSION: string = database.version;

/** The names that share one set of rules, joined by spaces, and those rules as `unpackZone` reads them. */
export type ZoneEntry = [names: string, rules: string];

export function listZones(): ZoneEntry[] {
  const links = database.links.map((link) => link.split('|'));
  const aliasesOf = new Map<string | undefined, string>();
  for (const [name, alias] of links) aliasesOf.set(name, `${aliasesOf.get(name) ?? ''} ${alias}`);
  return database.zones.map((zone) => {
    const [name, _abbreviations, offsets, periods, changes] = zone.split('|');
    return [`${name}${aliasesOf.get(name) ?? ''}`, `${offsets}|${periods}|${changes}`];
  });
}
