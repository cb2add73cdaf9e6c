import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { calendar, event, failsWith, read, sample, spell } from '#test/calendars/calendar-text.ts';

const MARCH = { from: '2027-03-01', to: '2027-04-01', me: ['zoe@example.org'] };
const SAMPLES = {
  'personal.ics': [
    '03-02 18:00/03-02 20:00',
    '03-24 17:00/03-24 20:00',
    '03-26 23:00/03-28 22:00 tentative',
    '03-30 17:00/03-30 19:00',
  ],
  'office.ics': [
    '03-08 14:00/03-08 15:00',
    '03-15 13:00/03-15 14:00',
    '03-18 08:00/03-18 16:00 unavailable',
    '03-19 08:00/03-19 12:00 unavailable',
    '03-22 10:00/03-22 11:00 tentative',
  ],
};

const utf16 = (text) => Buffer.from(text, 'utf16le');
const WAYS_TO_SAVE = {
  'as it is': (text) => text,
  'with a byte-order mark': (text) => `\ufeff${text}`,
  'in UTF-16': (text) => utf16(`\ufeff${text}`),
  'in big-endian UTF-16': (text) => utf16(`\ufeff${text}`).swap16(),
  'in Latin-1': (text) => Buffer.from(text, 'latin1'),
  'with CRLF': (text) => text.replaceAll('\n', '\r\n'),
  'with CR': (text) => text.replaceAll('\n', '\r'),
  'with CR CR LF': (text) => text.replaceAll('\n', '\r\r\n'),
  'with blank lines': (text) => `\n\n${text.replaceAll('\n', '\n\n')}`,
  'with trailing spaces': (text) => text.replaceAll('\n', ' \t\n'),
  'with spaces before its folds': (text) => text.replace(/.{7}/g, '$& \n '),
  'without a last line end': (text) => text.trimEnd(),
  'in lower case': (text) => text.toLowerCase(),
  'in upper case': (text) => text.toUpperCase(),
  'between other text': (text) => `Subject: my calendar\nHello\n${text}Sent from my phone\n\0\x1a`,
  'twice over': (text) => `${text.trimEnd()}\ufeff${text}`,
};

describe.each(Object.entries(SAMPLES))('%s', (name, expected) => {
  test.each(Object.entries(WAYS_TO_SAVE))('reads the same %s', (_, save) => {
    const reading = read(save(sample(name)), MARCH);
    expect(spell(reading)).toEqual(expected);
    expect(reading.warnings).toEqual([]);
  });

  test('reads the same when folded anywhere, even inside a character', () => {
    const bytes = Buffer.from(sample(name)).toString('latin1');
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 40 }), fc.constantFrom('\r\n ', '\n\t', '\r '), (width, fold) => {
        const folded = bytes.replace(new RegExp(`.{${width}}`, 'g'), `$&${fold}`);
        expect(spell(read(Buffer.from(folded, 'latin1'), MARCH))).toEqual(expected);
      }),
    );
  });
});

test('UTF-16 without a byte-order mark is refused, and never read as an empty calendar', () => {
  expect(() => read(utf16(sample('personal.ics')))).toThrow(failsWith('not_a_calendar'));
});

describe('zones whose names have accents', () => {
  const zone = (name, offset) =>
    `BEGIN:VTIMEZONE\nTZID:${name}\nBEGIN:STANDARD\nDTSTART:19700101T000000\nTZOFFSETFROM:${offset}\nTZOFFSETTO:${offset}\nEND:STANDARD\nEND:VTIMEZONE`;
  const atNoon = (name) => event(`DTSTART;TZID=${name}:20270104T120000`, 'DURATION:PT1H');
  const text = calendar(zone('Réunion', '+0400'), zone('São Tomé', '+0000'), atNoon('Réunion'), atNoon('São Tomé'));
  const foldedInOneName = (text) =>
    Buffer.from(Buffer.from(text).toString('latin1').replace('=R\xc3', '$&\r\n '), 'latin1');

  test.each([
    ['in Latin-1', WAYS_TO_SAVE['in Latin-1'](text)],
    ['in UTF-16', WAYS_TO_SAVE['in UTF-16'](text)],
    ['with one name written in combining accents', text.replace('Réunion', 'Re\u0301union')],
    ['folded inside a character', foldedInOneName(text)],
    ['folded inside a character, with a byte-order mark', foldedInOneName(`\ufeff${text}`)],
  ])('are found in a file %s', (_, bytes) => {
    const reading = read(bytes);
    expect(spell(reading)).toEqual(['01-04 08:00/01-04 09:00', '01-04 12:00/01-04 13:00']);
    expect(reading.warnings).toEqual([]);
  });
});

test('each calendar of a file keeps its own default zone', () => {
  const atNine = (zone) => calendar(`X-WR-TIMEZONE:${zone}`, event('DTSTART:20270104T090000', 'DURATION:PT1H'));
  const reading = read(atNine('Asia/Tokyo').trimEnd() + atNine('America/Toronto'));
  expect(spell(reading)).toEqual(['01-04 00:00/01-04 01:00', '01-04 14:00/01-04 15:00']);
  expect(reading.events).toBe(2);
});

test('progress rises to 1', () => {
  const fractions = [];
  const long = event('DTSTART:20270104', `DESCRIPTION:${'x'.repeat(600_000)}`);
  read(calendar(long, long, long), { onProgress: (fraction) => fractions.push(fraction) });
  expect(new Set(fractions).size).toBeGreaterThan(3);
  expect(fractions).toEqual(fractions.toSorted());
  expect(fractions.at(-1)).toBe(1);
});
