import { expect, test } from 'vitest';
import { listEmoji } from '#scripts/emoji.mjs';
import { messages } from './messages.ts';

test('the server takes, unchanged, every emoji that the picker offers', () => {
  const offered = listEmoji().flatMap(({ emoji, tones = [] }) => [emoji, ...tones]);
  expect(offered.length).toBeGreaterThan(3500);
  expect(offered.filter((emoji) => messages.react.body.safeParse({ emoji }).data?.emoji !== emoji)).toEqual([]);
});
