import { expect, test } from 'vitest';
import { romanize } from './romanize.ts';
import { suggestUsername } from './username.ts';

test.each([
  ['Мария', 'Щербакова', 'mariya_shcherbakova'],
  ['Андрій', 'Ільїн', 'andriy_ilyin'],
  ['Ђорђе', 'Јовановић', 'djordje_jovanovic'],
  ['Νίκος', 'Παπαδόπουλος', 'nikos_papadopoulos'],
  ['Élodie', 'Le Gall', 'elodie_legall'],
])('%s %s is offered %s', (firstName, lastName, username) => {
  expect(suggestUsername(romanize(firstName), romanize(lastName))).toBe(username);
});
