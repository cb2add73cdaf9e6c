import { expect, test } from 'vitest';
import { joinCalendarData } from './multistatus.ts';

const replyOf = (inside) => Buffer.from(`<multistatus>${inside}</multistatus>`);
const responseOf = (data, href = '/1.ics') =>
  `<response><href>${href}</href><propstat><prop><calendar-data>${data}</calendar-data></prop></propstat></response>`;
const calendarOf = (words) => `BEGIN:VCALENDAR\nSUMMARY:${words}\nEND:VCALENDAR`;
const textOf = (reply) => `${Buffer.from(joinCalendarData(reply).files[0].bytes)}`;

test('events come out whole, wherever a step cuts a character or an entity', () => {
  const calendars = Array.from({ length: 300 }, (_, index) => calendarOf('é€🎂&'.repeat(index * 7)));
  const reply = replyOf(calendars.map((text) => responseOf(text.replaceAll('&', '&amp;'))).join(''));
  expect(textOf(reply)).toBe(`${calendars.join('\r\n')}\r\n`);
});

test('bytes that are not UTF-8 do not overwrite the events after them', () => {
  const [first, second] = ['é'.repeat(30_000), 'Second'].map(calendarOf);
  const reply = Buffer.from(`${replyOf(responseOf(first) + responseOf(second))}`, 'latin1');
  expect(textOf(reply)).toBe(`${calendarOf('?'.repeat(30_000))}\r\n${second}\r\n`);
});

test.for([
  ['one event of 21 MB', () => responseOf(calendarOf('x'.repeat(21 * 2 ** 20)))],
  ['one event with 300,000 elements', () => responseOf('<a/>'.repeat(300_000))],
  ['elements nested 200 deep', () => responseOf('<a>'.repeat(200))],
  ['50,001 events', () => responseOf('').repeat(50_001)],
  ['20 MB of addresses', () => responseOf('', 'x'.repeat(2 ** 20)).repeat(20)],
])('a reply with %s is refused before it fills the memory', ([_, inside]) => {
  expect(() => joinCalendarData(replyOf(inside()))).toThrow('calendar_too_complex');
});
