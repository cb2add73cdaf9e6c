// vCalendar 1.0 writes a rule as a kind with its interval, a list, and an end: `W2 TU TH #10`, `MP1 1- FR 20271231`.
import { civilDate, type DayNumber, dayNumber, weekdayIndex } from '../values/civil-date.ts';
import { WEEKDAYS } from './weeks.ts';

const HEAD = /^(D|W|MP|MD|YM|YD)(\d+)/;
/** The extended grammar can put a second rule inside the first. We do not follow it. */
const INNER_RULE = /\b(?:D|W|M[PD]?|Y[MD])\d/;
const WORD = /#\s*\d+|\d{4}-?\d\d-?\d\d\S*|\d+[+-]?|[+-]\d+|[A-Z]{2}|[^\s,;]/g;
const END_DATE = /^\d{4}-?\d\d-?\d\d/;
const NUMBER = /^[+-]?\d{1,3}[+-]?$/;
/** The standard makes a rule with no end happen twice. */
const DEFAULT_COUNT = 2;

const isWeekday = (word: string) => WEEKDAYS.includes(word);
const isNumber = (word: string) => NUMBER.test(word);

interface Kind {
  frequency: string;
  lists(word: string): boolean;
  /** Translates the list into a part of an RFC 5545 rule. It is empty where the series' start already implies it. */
  days(list: string[], start: DayNumber): string;
  /** How many occurrences `#n` stands for, where that is not n. */
  occurrences?(count: number, list: string[], start: DayNumber): number;
}

const KINDS: Record<string, Kind> = {
  D: { frequency: 'DAILY', lists: () => false, days: () => '' },
  W: { frequency: 'WEEKLY', lists: isWeekday, days: (list) => part('BYDAY', list), occurrences: occurrencesInWeeks },
  MP: {
    frequency: 'MONTHLY',
    lists: (word) => isWeekday(word) || /^[+-]?[1-5][+-]?$/.test(word),
    days: (list, start) => part('BYDAY', numberedWeekdays(list, start)),
  },
  MD: {
    frequency: 'MONTHLY',
    lists: (word) => isNumber(word) || word === 'LD',
    days: (list) => part('BYMONTHDAY', list.map(signed)),
  },
  YM: { frequency: 'YEARLY', lists: isNumber, days: (list) => part('BYMONTH', list.map(signed)) },
  YD: {
    frequency: 'YEARLY',
    lists: isNumber,
    days: (list, start) => part('BYYEARDAY', list.length > 0 ? list.map(signed) : [dayOfYear(start)]),
  },
};

/** `text` is in upper case. */
export function isVcalendarRule(text: string): boolean {
  return HEAD.test(text);
}

/** The same rule in the words of RFC 5545. `text` is in upper case, with its spaces. Unknown words are left out. */
export function translateVcalendarRule(text: string, start: DayNumber): { text: string; isWhole: boolean } {
  const [head = '', name = '', interval] = HEAD.exec(text) ?? [];
  const kind = KINDS[name];
  if (!kind) return { text: '', isWhole: false };
  const [own = '', ...inner] = text.slice(head.length).split(INNER_RULE);
  const words: string[] = own.match(WORD) ?? [];
  const count = words.find((word) => /^#\s*\d/.test(word));
  const until = words.find((word) => END_DATE.test(word));
  const firstEnd = words.findIndex((word) => word === count || word === until);
  const list = (firstEnd < 0 ? words : words.slice(0, firstEnd)).filter(kind.lists);
  const isWhole = inner.length === 0 && words.length === list.length + (count ? 1 : 0) + (until ? 1 : 0);
  // The end of a damaged rule may be in the words that were left out, so such a rule is not cut short.
  const usualCount = isWhole && !until ? DEFAULT_COUNT : 0;
  const times = count ? Number(count.slice(1)) : usualCount;
  const parts = [
    `FREQ=${kind.frequency};INTERVAL=${interval}`,
    kind.days(list, start),
    // `#0` is for ever.
    times > 0 && `COUNT=${kind.occurrences?.(times, list, start) ?? times}`,
    // Phones write the last day as its local midnight, and mean that day's occurrence to be included.
    until && `UNTIL=${until.replace(/T000000$/, '')}`,
  ];
  return { text: parts.filter((one) => one).join(';'), isWhole };
}

/** The standard's example reads `W1 TU TH #5` as five weeks, while its monthly and yearly ones count occurrences. */
function occurrencesInWeeks(weeks: number, list: string[], start: DayNumber): number {
  const weekdays = [...new Set(list)].map((name) => WEEKDAYS.indexOf(name));
  const missed = weekdays.filter((weekday) => weekday < weekdayIndex(start)).length;
  return Math.max(weeks * Math.max(weekdays.length, 1) - missed, 1);
}

function part(name: string, values: (string | number)[]): string {
  return values.length > 0 ? `${name}=${values.join(',')}` : '';
}

/** A minus sign after a number counts from the end, and `LD` is the last day. */
function signed(word: string): number {
  if (word === 'LD') return -1;
  return Number(word.replace(/[+-]/g, '')) * (word.includes('-') ? -1 : 1);
}

/** In `1+ 3+ MO TU 1- FR`, each run of numbers applies to the weekdays after it. The start supplies what is missing. */
function numberedWeekdays(list: string[], start: DayNumber): string[] {
  const runs = [{ numbers: new Set<number>(), weekdays: new Set<string>() }];
  for (const word of list) {
    if (!isWeekday(word) && runs.at(-1)?.weekdays.size) runs.push({ numbers: new Set(), weekdays: new Set() });
    if (isWeekday(word)) runs.at(-1)?.weekdays.add(word);
    else runs.at(-1)?.numbers.add(signed(word));
  }
  return runs.flatMap(({ numbers, weekdays }) => {
    const places = numbers.size > 0 ? [...numbers] : [Math.ceil(civilDate(start).day / 7)];
    const names = weekdays.size > 0 ? [...weekdays] : [WEEKDAYS[weekdayIndex(start)]];
    return places.flatMap((place) => names.map((name) => `${place}${name}`));
  });
}

function dayOfYear(day: DayNumber): number {
  return day - dayNumber(civilDate(day).year, 1, 1) + 1;
}
