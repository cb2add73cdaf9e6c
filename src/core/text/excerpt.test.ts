import { expect, test } from 'vitest';
import { excerptOf } from './excerpt.ts';

const show = (text, search) =>
  excerptOf(text, search)
    .map((piece) => (piece.isMatch ? `[${piece.text}]` : piece.text))
    .join('');

test.each([
  ['Un CAFÉ, puis un autre café', 'cafe', 'Un [CAFÉ], puis un autre [café]'],
  ['Des œufs à la Straße', 'strasse OEUF', 'Des [œuf]s à la [Straße]'],
  ['cafe\u0301 noir', 'café', '[cafe\u0301] noir'],
  ['👩‍👩‍👧 pizza\n\ntonight', 'night pizza', '👩‍👩‍👧 [pizza] to[night]'],
  ['<b>a.*b</b>', '.*', '<b>a[.*]b</b>'],
  ['Nothing here', 'pizza', 'Nothing here'],
])('%j searched for %j shows %j', (text, search, expected) => {
  expect(show(text, search)).toBe(expected);
});

test('a long text is cut around its first match, at a word where there are words', () => {
  expect(show(`${'before '.repeat(300)}pizza${' after'.repeat(300)}`, 'pizza')).toMatch(
    /^…(before ){3}\[pizza\][ after]{100,160}…$/,
  );
  expect(show(`${'あ'.repeat(500)}寿司です`, '寿司')).toBe(`…${'あ'.repeat(24)}[寿司]です`);
});
