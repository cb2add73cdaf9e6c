import moment from 'moment-timezone';
import 'moment-timezone/moment-timezone-utils.js';

/** The page needs no year before the first account or after the furthest plan. The whole table would be 38 kB. */
export const PAGE_YEARS = [2020, 2100];

/** Abbreviations are left out, so that zones which differ only by them share one entry. */
function packRules(name) {
  const { offsets, untils } = moment.tz.filterYears(moment.tz.zone(name), ...PAGE_YEARS);
  const changesOffset = (_, period) => offsets[period] !== offsets[period + 1];
  const kept = { offsets: offsets.filter(changesOffset), untils: untils.filter(changesOffset) };
  const packed = moment.tz.pack({ name, abbrs: kept.offsets.map(() => ''), ...kept });
  return packed.split('|').slice(2, 5).join('|');
}

/** What `listZones` of src/core/time/zone-table.ts gives, for those years only. */
export function listPageZones() {
  const namesByRules = new Map();
  for (const name of moment.tz.names()) {
    const rules = packRules(name);
    namesByRules.set(rules, [...(namesByRules.get(rules) ?? []), name]);
  }
  return [...namesByRules].map(([rules, names]) => [names.join(' '), rules]);
}

/** A Vite plugin that gives the page the short table. The worker that reads calendar files keeps the whole one. */
export function pageZones() {
  return {
    name: 'page-zones',
    load(id) {
      if (!id.endsWith('/src/core/time/zone-table.ts')) return undefined;
      return `export const ZONE_RULES_VERSION = ${JSON.stringify(moment.tz.dataVersion)};
        export const listZones = () => ${JSON.stringify(listPageZones())};`;
    },
  };
}
