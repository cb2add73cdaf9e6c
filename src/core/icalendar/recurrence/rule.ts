import type { Component } from '../syntax/component.ts';
import type { Property } from '../syntax/property.ts';
import { type DayNumber, dayOf } from '../values/civil-date.ts';
import { type DateTime, parseDateTime } from '../values/date-time.ts';
import type { Warn } from '../warnings.ts';
import { isVcalendarRule, translateVcalendarRule } from './vcalendar-rule.ts';
import { WEEKDAYS } from './weeks.ts';

const FREQUENCIES = ['SECONDLY', 'MINUTELY', 'HOURLY', 'DAILY', 'WEEKLY', 'MONTHLY', 'YEARLY'] as const;
/** Some exporters put a comma between parts. */
const PART_SEPARATOR = /;|,(?=[A-Z]+=)/;
/** Each list's field, lowest value and highest value. A negative value counts from the end, and then 0 is invalid. */
const NUMBER_LISTS = {
  BYSECOND: ['seconds', 0, 60],
  BYMINUTE: ['minutes', 0, 59],
  BYHOUR: ['hours', 0, 23],
  BYMONTHDAY: ['monthDays', -31, 31],
  BYYEARDAY: ['yearDays', -366, 366],
  BYWEEKNO: ['weeks', -53, 53],
  BYMONTH: ['months', 1, 12],
  BYSETPOS: ['positions', -366, 366],
} as const;

export type Frequency = (typeof FREQUENCIES)[number];
type NumberLists = { [List in (typeof NUMBER_LISTS)[keyof typeof NUMBER_LISTS][0]]?: number[] };

export interface RuleWeekday {
  /** 0 is Monday. */
  weekday: number;
  /** Which such weekday of the month or year. A negative number counts from the end, and 0 means every one. */
  ordinal: number;
}

/** A RECUR value. Its lists are sorted, never empty, and hold each value once. */
export interface Rule extends NumberLists {
  frequency: Frequency;
  interval: number;
  weekStart: number;
  count?: number;
  until?: DateTime;
  weekdays?: RuleWeekday[];
  /** Which way a date that does not exist is moved (RFC 7529). Without this, the date is left out. */
  skip?: 'BACKWARD' | 'FORWARD';
}

interface ParsedRule {
  rule?: Rule;
  isWhole: boolean;
}

/** `start` is the wall time at which the series starts. */
export function readRules(component: Component, name: 'RRULE' | 'EXRULE', start: number, warn: Warn): Rule[] {
  return component.all(name).flatMap((property) => {
    const text = property.keyword();
    if (!text) return [];
    const { rule, isWhole } = isVcalendarRule(text) ? readVcalendarRule(property, dayOf(start)) : parseRule(text);
    if (!isWhole) warn(property.line, 'bad_rule');
    // What is left of a damaged rule may still add busy time, but must not remove any.
    return rule && (isWhole || name === 'RRULE') ? [rule] : [];
  });
}

/** vCalendar 1.0 folds a line between words and keeps the space, but some programs fold anywhere, as iCalendar does. */
function readVcalendarRule(property: Property, start: DayNumber): ParsedRule {
  const parse = (value: string) => {
    const translated = translateVcalendarRule(value.toUpperCase(), start);
    const { rule, isWhole } = parseRule(translated.text);
    return { rule, isWhole: isWhole && translated.isWhole };
  };
  const foldedBetweenWords = parse(property.foldedValue());
  return foldedBetweenWords.isWhole ? foldedBetweenWords : parse(property.value());
}

/** `text` is in upper case, without spaces. Parts and list entries that can't be read are left out. */
export function parseRule(text: string): ParsedRule {
  const parts = text.replaceAll('\\', '').replace('RRULE:', '').split(PART_SEPARATOR);
  const frequency = FREQUENCIES.find((name) => parts.includes(`FREQ=${name}`));
  if (!frequency) return { isWhole: false };
  const rule: Rule = { frequency, interval: 1, weekStart: 0 };
  let isWhole = true;
  for (const part of parts) {
    const [name = '', value = ''] = part.split('=', 2);
    if (name && !setPart(rule, name, value)) isWhole = false;
  }
  // RFC 7529 does not say where a missing 53rd week would move to.
  if (rule.skip && rule.weeks?.some((week) => Math.abs(week) === 53)) isWhole = false;
  return { rule, isWhole };
}

/** Returns false if the part can't be read. */
function setPart(rule: Rule, name: string, value: string): boolean {
  switch (name) {
    case 'FREQ':
      return value === rule.frequency;
    case 'INTERVAL':
    case 'COUNT':
      // Some exporters write 0 or -1 for "not set".
      if (/^\+?0*[1-9]\d{0,9}$/.test(value)) rule[name === 'COUNT' ? 'count' : 'interval'] = Number(value);
      return /^[+-]?\d{1,10}$/.test(value);
    case 'UNTIL':
      rule.until = parseDateTime(value);
      return rule.until !== undefined;
    case 'WKST':
      rule.weekStart = Math.max(WEEKDAYS.indexOf(value), 0);
      return WEEKDAYS.includes(value);
    case 'SKIP':
      rule.skip = value === 'BACKWARD' || value === 'FORWARD' ? value : undefined;
      return rule.skip !== undefined || value === 'OMIT';
    case 'BYDAY': {
      const { entries, isWhole } = parseList(value, parseWeekday);
      rule.weekdays = entries;
      return isWhole;
    }
    default:
      return isNumberList(name) ? setNumbers(rule, name, value) : changesNothing(name, value);
  }
}

const isNumberList = (name: string): name is keyof typeof NUMBER_LISTS => Object.hasOwn(NUMBER_LISTS, name);

/** Private extensions and the Gregorian scale need no handling. RFC 7529's other scales are not supported. */
function changesNothing(name: string, value: string): boolean {
  return name.startsWith('X-') || (name === 'RSCALE' && value === 'GREGORIAN');
}

function setNumbers(rule: Rule, name: keyof typeof NUMBER_LISTS, value: string): boolean {
  const [list, lowest, highest] = NUMBER_LISTS[name];
  const { entries, isWhole } = parseList(value, (text) => {
    const number = /^[+-]?\d+$/.test(text) ? Number(text) : Number.NaN;
    return number >= lowest && number <= highest && (number !== 0 || lowest === 0) ? number : undefined;
  });
  rule[list] = entries && [...new Set(entries)].sort((a, b) => a - b);
  return isWhole;
}

function parseWeekday(text: string): RuleWeekday | undefined {
  const [, ordinal = 0, name = ''] = /^([+-]?\d\d?)?([A-Z]{2})$/.exec(text) ?? [];
  return WEEKDAYS.includes(name) ? { weekday: WEEKDAYS.indexOf(name), ordinal: Number(ordinal) } : undefined;
}

function parseList<T>(text: string, parseEntry: (entry: string) => T | undefined): { entries?: T[]; isWhole: boolean } {
  const written = [...new Set(text.split(','))].filter((entry) => entry);
  const entries = written.map(parseEntry).filter((entry) => entry !== undefined);
  return entries.length > 0 ? { entries, isWhole: entries.length === written.length } : { isWhole: false };
}
