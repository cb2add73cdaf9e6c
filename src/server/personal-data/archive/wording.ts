import { languageOfSetting } from '#contract/language.ts';
import { spellFirstOfMonth } from '#core/text/first-of-month.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import { type PlainDate, wallTimeOn } from '#core/time/plain-date.ts';
import { toWallTime } from '#core/time/zone.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { archive as en } from '#server/platform/locales/en/archive.ts';
import { archive as fr } from '#server/platform/locales/fr/archive.ts';
import { hourCycleOf } from '#server/platform/locales/when.ts';
import { isInstant } from '../export.ts';

/** These fields hold one of our codes. Any other text was typed by someone, and is shown as it is. */
const CODED = [
  'status',
  'state',
  'vote',
  'slot',
  'label',
  'sharing',
  'kind',
  'purpose',
  'audience',
  'interest',
  'reason',
  'language',
  'switchedOff',
  'noticeType',
];

/** Words stored values in a person's language, zone and clock. */
export function createWording(reader: UserRow) {
  const language = languageOfSetting(reader.language);
  const texts = { en, fr }[language];
  const codes = new Map(Object.entries(texts.codes));
  const zone = ianaZone(reader.timeZone);
  const formatOf = (options: Intl.DateTimeFormatOptions) =>
    new Intl.DateTimeFormat(language === 'en' ? 'en-GB' : language, { ...options, dateStyle: 'long', timeZone: 'UTC' });
  const [day, moment] = [formatOf({}), formatOf({ timeStyle: 'short', hourCycle: hourCycleOf(reader) })];

  function sayPlain(field: string, value: unknown): string {
    if (isInstant(value)) return spellFirstOfMonth(language, moment.format(toWallTime(zone, value)));
    if (['date', 'firstDate', 'lastDate'].includes(field))
      return spellFirstOfMonth(language, day.format(wallTimeOn(value as PlainDate)));
    if (/^(is|shows|sends)[A-Z]/.test(field)) return value ? texts.yes : texts.no;
    return (CODED.includes(field) && codes.get(String(value))) || String(value);
  }

  /** A list gives a line for each item, and an object gives its values on one line. */
  function say(field: string, value: unknown): string {
    if (value === null || value === undefined) return '';
    if (Array.isArray(value)) return value.map((item) => say(field, item)).join('\n');
    if (typeof value === 'object') {
      const parts = Object.entries(value).map(([name, part]) => say(name, part));
      return parts.filter(Boolean).join(' · ');
    }
    return sayPlain(field, value);
  }

  return { language, texts, say };
}

export type Wording = ReturnType<typeof createWording>;
