import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SENDER_COLOURS } from '#core/chat/sender-colours.ts';
import { THEMES, themeOfSetting } from './theme.ts';

const css = (name) => readFileSync(new URL(`./styles/${name}.css`, import.meta.url), 'utf8');

function tokensOf(theme, mode) {
  const block = css('themes').split(`[data-theme="${theme}"]`)[1].split('}')[0];
  const tokens = (block + css('tones')).matchAll(/--([\w-]+): light-dark\((?<light>#\w+), (?<dark>#\w+)\)/g);
  return Object.fromEntries([...tokens].map((match) => [match[1], match.groups[mode]]));
}

function luminance(hex) {
  const [red, green, blue] = hex
    .match(/\w\w/g)
    .map((pair) => Number.parseInt(pair, 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(...colours) {
  const [darker, lighter] = colours.map(luminance).sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

const SURFACES = ['background', 'card', 'secondary', 'accent', 'muted'];

const INK_ON = {
  foreground: [...SURFACES, 'heat-1', 'heat-2', 'heat-3', 'tint-1', 'tint-2', 'tint-3', 'tint-4', 'tint-5'],
  subtle: SURFACES,
  primary: ['card', 'accent'],
  success: ['card', 'muted'],
  danger: ['card', 'background'],
  'on-primary': ['primary'],
  'on-green': ['green'],
  'on-amber': ['amber', 'amber-stripe'],
  'on-coral': ['coral'],
  'on-grey': ['grey'],
  ...Object.fromEntries(Array.from({ length: SENDER_COLOURS }, (_, index) => [`sender-${index + 1}`, SURFACES])),
};

const LOOKS = THEMES.flatMap((theme) => ['light', 'dark'].map((mode) => [theme, mode]));

test.each(LOOKS)('all text has AA contrast in %s, %s', (theme, mode) => {
  const tokens = tokensOf(theme, mode);
  for (const [ink, surfaces] of Object.entries(INK_ON)) {
    for (const surface of surfaces)
      expect(contrast(tokens[ink], tokens[surface]), `${ink} on ${surface}`).toBeGreaterThanOrEqual(4.5);
  }
});

/** `share` of one colour laid over another. */
function blend(top, bottom, share) {
  const [over, under] = [top, bottom].map((hex) => hex.match(/\w\w/g).map((pair) => Number.parseInt(pair, 16)));
  const channels = over.map((value, index) => Math.round(value * share + under[index] * (1 - share)));
  return channels.map((value) => value.toString(16).padStart(2, '0')).join('');
}

// axe gives no verdict on text over a gradient.
test.each(LOOKS)('text has AA contrast at every height of the page’s gradient in %s, %s', (theme, mode) => {
  expect(css('themes').match(/--gradient: (?!none).*/g)).toEqual([
    '--gradient: linear-gradient(var(--accent), transparent);',
  ]);
  const tokens = tokensOf(theme, mode);
  for (const ink of ['foreground', 'subtle', 'primary', 'success', 'danger']) {
    const contrasts = Array.from({ length: 21 }, (_, step) =>
      contrast(tokens[ink], blend(tokens.accent, tokens.background, step / 20)),
    );
    expect.soft(Math.min(...contrasts), ink).toBeGreaterThanOrEqual(4.5);
  }
});

test.each(LOOKS)('a button’s text has AA contrast on its translucent wash in %s, %s', (theme, mode) => {
  const tokens = tokensOf(theme, mode);
  const share = Number(css('app').match(/--color-wash: color-mix\(in srgb, var\(--foreground\) (\d+)%/)[1]) / 100;
  for (const ink of ['foreground', 'danger']) {
    for (const surface of ['card', 'background', 'accent']) {
      const wash = blend(tokens.foreground, tokens[surface], share);
      expect.soft(contrast(tokens[ink], wash), `${ink} over ${surface}`).toBeGreaterThanOrEqual(4.5);
    }
  }
});

test('a missing theme is classic, an unknown one fullwhite, and cosmic is night', () => {
  expect([undefined, 'neon', 'cosmic', 'ocean'].map(themeOfSetting)).toEqual([
    'classic',
    'fullwhite',
    'night',
    'ocean',
  ]);
});
