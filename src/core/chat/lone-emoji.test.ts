import { expect, test } from 'vitest';
import { isLoneEmoji } from './lone-emoji.ts';

test('one to three emoji stand alone, however many characters each is made of', () => {
  const alone = ['👍', ' ❤️\n', '👍🏽 🇫🇷 1️⃣', '👨‍👩‍👧‍👦👨‍👩‍👧‍👦👨‍👩‍👧‍👦'];
  expect([...alone, '', ' ', '12', '#', '©', '👍!', 'ok 👍', '好', '🎉🎉🎉🎉'].filter(isLoneEmoji)).toEqual(alone);
});
