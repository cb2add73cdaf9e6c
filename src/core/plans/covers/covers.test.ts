import sharp from 'sharp';
import { expect, test } from 'vitest';
import { COVER_COLOURS, COVER_NAMES, inkOf, LIGHT_INK, OPACITY_IN_THE_DARK, PHOTO_SHADE } from './covers.ts';
import { drawCover } from './drawings.ts';
import { titleBeside } from './emoji.ts';
import { lookOf, suggestLook } from './suggest.ts';

const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
const luminance = ([red, green, blue], dim = 1) =>
  0.2126 * linear((red * dim) / 255) + 0.7152 * linear((green * dim) / 255) + 0.0722 * linear((blue * dim) / 255);
const channelsOf = (hex) => [...Buffer.from(hex.slice(1), 'hex')];
const contrast = (a, b) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);

test.each(COVER_NAMES)('ink has AA contrast with every point of the cover %s, in light and dark', async (cover) => {
  const drawing = Buffer.from(drawCover(cover, { width: 800, height: 200 }));
  const pixels = await sharp(drawing).removeAlpha().raw().toBuffer();
  const colours = new Set([COVER_COLOURS[cover]]);
  for (let at = 0; at < pixels.length; at += 3) colours.add(`#${pixels.toString('hex', at, at + 3)}`);
  const ink = luminance(channelsOf(inkOf(cover)));
  const isWeak = (colour) =>
    [1, OPACITY_IN_THE_DARK].some((dim) => contrast(ink, luminance(channelsOf(colour), dim)) < 4.5);
  expect([...colours].filter(isWeak).slice(0, 5)).toEqual([]);
});

test('light ink has AA contrast over a white photo', () => {
  expect(contrast(luminance(channelsOf(LIGHT_INK)), luminance([255, 255, 255], 1 - PHOTO_SHADE))).toBeGreaterThan(4.5);
});

test.each([
  ['Dinner at Ben’s', '🍝', 'dinner'],
  ['DÎNER chez Chloé', '🍝', 'dinner'],
  ['Étretat weekend', '🌊', 'seaside'],
  ['Week-end à Lyon', '🧳', 'trip'],
  ['Dinner for Zoé’s birthday', '🎂', 'party'],
  ['Soirée jeux', '🎲', 'games'],
  ['Jeux vidéo', '🎮', 'games'],
  ['Petit-déjeuner', '🥐', 'coffee'],
  ['L’apéro', '🍹', 'drinks'],
  ['Pub quiz', '🧠', 'games'],
  ['Movies', '🎬', 'film'],
  ['Parties', '🎉', 'party'],
  ['Sunday lunches', '🥗', 'dinner'],
  ['Tennis in the park', '🎾', 'sport'],
  ['Dinner 🦞', '🦞', 'dinner'],
  ['🎂 Zoé', '🎂', 'party'],
  ['Enterrement de mamie', '🕊️', 'plain'],
  ['Enterrement de vie de garçon', '💍', 'party'],
  ['👩‍👩‍👧 at home', '👩‍👩‍👧', 'home'],
])('"%s" suggests %s on the cover %s', (title, emoji, cover) => {
  expect(suggestLook(title)).toEqual({ emoji, cover });
});

test.each(['Barbara', 'Skipping', 'Acme™ ©', 'constructor', '会议', ''])('"%s" suggests nothing', (title) => {
  expect(suggestLook(title)).toEqual({ emoji: '✨', cover: expect.stringMatching(/circles|ribbons/) });
});

test('what was chosen stays, and the rest follows the title', () => {
  expect(lookOf({ title: 'Pizza', emoji: '🦞', cover: null })).toEqual({ emoji: '🦞', cover: 'dinner' });
  expect(lookOf({ title: 'Pizza', emoji: null, cover: 'night' })).toEqual({ emoji: '🍕', cover: 'night' });
});

test('an emoji is not shown twice, and a title is never emptied or cut inside an emoji', () => {
  const shown = ['🎂 Zoé', 'Zoé 🎂', 'A 🎂 for Zoé', '🎂'].map((title) => titleBeside({ title, emoji: '🎂' }));
  expect(shown).toEqual(['Zoé', 'Zoé', 'A 🎂 for Zoé', '🎂']);
  expect(titleBeside({ title: '👩‍👩‍👧 day', emoji: '👩' })).toBe('👩‍👩‍👧 day');
});
