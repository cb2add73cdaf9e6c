import { languageOfSetting } from '../../../contract/language.ts';
import { spellFirstOfMonth } from '../../../core/text/first-of-month.ts';
import type { Instant } from '../../../core/time/instant.ts';
import { type PlainDate, wallTimeOn } from '../../../core/time/plain-date.ts';
import type { UserRow } from '../db/rows/accounts.ts';
import { translate } from './translate.ts';

/** A time, or a whole day, which is the same in every zone. */
export type When = Instant | PlainDate;

/** "on Sunday 7 March at 20:00", by the reader's clock. */
export function sayWhen(
  when: When,
  reader: Pick<UserRow, 'language' | 'timeZone' | 'clock'>,
  showsZone = false,
): string {
  const language = languageOfSetting(reader.language);
  const day = { weekday: 'long', day: 'numeric', month: 'long' } as const;
  const time = {
    hour: 'numeric',
    minute: '2-digit',
    hourCycle: reader.clock === '12' ? 'h12' : 'h23',
    timeZone: reader.timeZone,
  } as const;
  const options =
    typeof when === 'string'
      ? { ...day, timeZone: 'UTC' }
      : { ...day, ...time, timeZoneName: showsZone ? ('short' as const) : undefined };
  const detail = new Intl.DateTimeFormat(language === 'en' ? 'en-GB' : language, options).format(
    typeof when === 'string' ? wallTimeOn(when) : when,
  );
  return translate(language, 'on_date', { detail: spellFirstOfMonth(language, detail) });
}
