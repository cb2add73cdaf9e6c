import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { findEmoji } from './emoji.ts';
import { glyphsOf, isRightToLeft, readCharacters, runsOf } from './shaping.ts';
import { typeset } from './typeset.ts';

const FRAME = { width: 800, height: 250, largest: 108, smallest: 44, weight: 750 };

const textOf = (pieces) => pieces.map(({ text }) => text).join('');
const linesOf = ({ rows }) => rows.map(textOf);

async function runsIn(text) {
  const characters = await readCharacters(text, 700);
  return runsOf(characters, 0, characters.length);
}

const glyphsIn = async (text) => (await runsIn(text)).flatMap(glyphsOf).map(({ codepoint }) => codepoint);

test.each([
  'Œufs, Łódź, İstanbul, Þórr « été »',
  'Καφές με φίλους',
  'Встреча друзів, Ђорђе, қазақ',
  'Tiệc tất niên ở nhà Nguyễn',
  '周末一起去野餐，别忘了！',
  '週末一起去臺灣吃飯',
  '誕生日パーティー（東京）',
  '주말에 등산하기',
  'عشاء مع الأصدقاء؟ پنج‌شنبه ٣٠ ٹھیک ہے',
  'אֲרוּחַת ערב',
  'งานเลี้ยงวันเกิด',
  'दोस्तों के साथ क्रिकेट।',
  'বন্ধু நண்பர் స్నేహం ಸ್ನೇಹ സുഹൃത്ത് મિત્રો ਦੋਸਤ ବନ୍ଧୁ මිතුරන්',
  'ընկերներ მეგობრები ጓደኞች មិត្ត ໝູ່ သူငယ်ချင်း',
  '★ → ♫ ½ ∞ € © ♥',
])('every character of "%s" has a glyph', async (text) => {
  expect(textOf(await readCharacters(text, 700))).toBe(text.normalize());
  expect(await glyphsIn(text)).not.toContain(0);
});

test('what no font has becomes one ellipsis, or the plain letter that it decorates', async () => {
  expect(textOf(await readCharacters('A 𓀀𓀁\u{f0000} 𝓟𝓪𝓻𝓽𝔂\nB', 700))).toBe('A … Party B');
});

test('letters join and are reordered as their script requires', async () => {
  // This Arabic letter has one shape alone, and others at the start, the middle and the end of a word.
  expect(new Set([...(await glyphsIn('ع')), ...(await glyphsIn('ععع'))]).size).toBe(4);
  // The vowel of "ki" is typed after its consonant, and drawn before it.
  expect((await glyphsIn('कि')).at(-1)).toBe((await glyphsIn('क'))[0]);
  expect(await glyphsIn('אב')).toEqual([...(await glyphsIn('ב')), ...(await glyphsIn('א'))]);
});

test('mixed directions are drawn in the right order, and an emoji does not set the direction', async () => {
  const wordsOf = async (text) => (await runsIn(text)).map(({ text }) => text.trim()).filter(Boolean);
  expect(await wordsOf('🎉 ערב עם Ben בשעה 20:30')).toEqual(['20:30', 'בשעה', 'Ben', 'עם', 'ערב', '🎉']);
  expect(await wordsOf('Dinner مع علي now')).toEqual(['Dinner', 'علي', 'مع', 'now']);
  expect(isRightToLeft(await readCharacters('🎉 ערב', 700))).toBe(true);
});

test('emoji are drawn whole and in colour, with their skin tones, sequences and flags', async () => {
  const emoji = ['👍', '👍🏽', '👩', '👩‍🚀', '❤️', '1️⃣', '🇫🇷', '🇯🇵', '🏴', '🏴󠁧󠁢󠁳󠁣󠁴󠁿'];
  const drawings = (await readCharacters(emoji.join(''), 700)).map((one) => one.emoji?.body);
  expect(new Set(drawings.filter(Boolean)).size).toBe(emoji.length);
});

test('an emoji is cut out of its file as parsing would give it', () => {
  const require = createRequire(import.meta.url);
  const [names, { icons }] = ['chars', 'icons'].map((file) => require(`@iconify-json/noto/${file}.json`));
  for (const [codes, name] of Object.entries(names).filter((_, index) => index % 40 === 0)) {
    const emoji = String.fromCodePoint(...codes.split('-').map((code) => Number.parseInt(code, 16)));
    expect(findEmoji(emoji)?.body, name).toBe(icons[name].body);
  }
});

test('markup is drawn as outlines, like any other text', async () => {
  const title = await typeset('<script>&"</svg>', FRAME);
  expect(linesOf(title).join('')).toBe('<script>&"</svg>');
  expect(new Set(title.draw(0, 0, 'black').match(/<\/?\w+/g))).toEqual(new Set(['<g', '<path', '</g']));
});

test('a short title is large, and a long one shrinks and wraps between words', async () => {
  expect((await typeset('Dinner', FRAME)).size).toBe(FRAME.largest);
  const text =
    'Zoé’s 30th birthday, with everyone from the old flat and whoever else wants to come along (bring a bottle)';
  const long = await typeset(text, FRAME);
  expect([linesOf(long).join(' '), long.size < 60]).toEqual([text, true]);
});

test.each(['W'.repeat(120), '宴'.repeat(120), '﷽'.repeat(120), 'ยินดี'.repeat(24), '🎉'.repeat(60), '\u200b', ''])(
  'a title stays inside its frame (%#)',
  async (text) => {
    const title = await typeset(text, FRAME);
    expect([title.width <= FRAME.width, title.height <= FRAME.height]).toEqual([true, true]);
    expect(linesOf(title).join('') === text || linesOf(title).join('').includes('…')).toBe(true);
  },
);
