import { expect, test } from 'vitest';
import { busyIn, calendar, event, read, spell } from '#test/calendars/calendar-text.ts';

const PRONOTE = 'PRODID;LANGUAGE=fr:Copyright Index-Education - Index-Education - ProNote2026';
const LESSON = '02-04 07:00/02-04 08:00';
const lesson = (...lines) => event('DTSTART:20270204T070000Z', 'DTEND:20270204T080000Z', ...lines);
const HOLIDAY = event('DTSTART;VALUE=DATE:20270207', 'DTEND;VALUE=DATE:20270222', 'CATEGORIES:Jours fériés');

test.each([
  'CATEGORIES:Cours - Cours annulé',
  'categories;LANGUAGE=fr:COURS - COURS ANNULE',
  'CATEGORIES:Cours – Cours annule\u0301',
  'CATEGORIES:Cours - Cours an\r\n nulé',
  'CATEGORIES:Option,Cours - Cours annulé',
  'CATEGORIES:Option\r\nCATEGORIES:Cours - Cours annulé',
  'CATEGORIES:Cours - Prof. absent',
  'CATEGORIES:Cours - Prof./pers. absent',
  'CATEGORIES:Cours - Classe absente',
])('a lesson with %j is free', (line) => {
  expect(busyIn([PRONOTE, lesson(line)])).toEqual([]);
});

test.each([
  'CATEGORIES:Cours',
  'CATEGORIES:Cours - Cours maintenu',
  'CATEGORIES:Cours - Cours déplacé',
  'CATEGORIES:Cours - Changement de salle',
  'CATEGORIES:Cours - Sortie pédagogique',
  'SUMMARY:Cours - Cours annulé',
])('a lesson with %j stays busy', (line) => {
  expect(busyIn([PRONOTE, lesson(line)])).toEqual([LESSON]);
});

test.each(['utf8', 'latin1', 'utf16le'])('holidays are free in %s', (encoding) => {
  const mark = encoding === 'utf16le' ? '\ufeff' : '';
  expect(spell(read(Buffer.from(mark + calendar(PRONOTE, HOLIDAY, lesson()), encoding)))).toEqual([LESSON]);
});

test('holidays are busy for an owner who counts every all-day event', () => {
  expect(busyIn([PRONOTE, HOLIDAY], { allDay: 'busy' })).toEqual(['02-06 23:00/02-21 23:00']);
});

test('the categories mean nothing in a calendar from another program, even in the same file', () => {
  const other = calendar('PRODID:-//Mozilla.org/NONSGML Mozilla Calendar V1.1//EN', lesson('CATEGORIES:Jours fériés'));
  expect(spell(read(calendar(PRONOTE, HOLIDAY) + other))).toEqual([LESSON]);
});
