import { expect, test } from 'vitest';
import { listEmoji } from '#scripts/emoji.mjs';
import { createEmojiSearch, inTone } from './emoji.ts';

const entries = listEmoji();
const search = createEmojiSearch(entries);
const find = (text) => search(text).map(({ emoji }) => emoji);

test.each([
  ['coeur', '❤️'],
  ['cœur', '❤️'],
  ['HEART', '❤️'],
  ['biere', '🍺'],
  ['bière', '🍻'],
  ['anniv', '🎂'],
  ['thé', '🍵'],
  ['d’accord', '👍'],
  ['+1', '👍'],
  ['drapeau france', '🇫🇷'],
])('“%s” finds %s in the first row', (text, emoji) => {
  expect(find(text).slice(0, 7)).toContain(emoji);
});

test('a usual emoji comes before a rare one that matches as well', () => {
  expect([find('coeur')[0], find('heart')[0]]).toEqual(['❤️', '❤️']);
});

test('every word must match, in any order and either language', () => {
  expect(find('rouge heart')[0]).toBe('❤️');
  expect(['heart zzz', 'eart zzz', '', ' .* '].flatMap(find)).toEqual([]);
});

test('a skin tone changes only the emoji that have one', () => {
  const toned = (text, tone) => inTone(search(text)[0], tone);
  expect([toned('thumbs up', 0), toned('thumbs up', 3), toned('handshake', 5), toned('pizza', 3)]).toEqual([
    '👍',
    '👍🏽',
    '🤝🏿',
    '🍕',
  ]);
  expect(entries.filter(({ tones }) => tones && tones.length !== 5)).toEqual([]);
});
