import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fold } from './fold.ts';
import { cleanUsername, findUsernameProblem, numberUsername, suggestUsername } from './username.ts';

test.each([
  ['Élodie', 'elodie'],
  ['Søren Œuf-Straße!', 'sorenoeuf-strasse'],
  ['ŁUKASZ_9', 'lukasz_9'],
])('the input %s becomes %s', (input, username) => {
  expect(cleanUsername(input)).toBe(username);
});

test.each([
  ['abcd', 'username_too_short'],
  ['a'.repeat(31), 'username_too_long'],
  ['1abcde', 'username_must_start_letter'],
  ['_abcde', 'username_must_start_letter'],
  ['abcde-', 'username_no_special_start_end'],
  ['ab__cd', 'username_no_consecutive_special'],
  ['ab-_cd', 'username_no_consecutive_special'],
  ['a-b_c', undefined],
])('the username %s has the problem %s', (username, problem) => {
  expect(findUsernameProblem(username)).toBe(problem);
});

test.each([
  ['Élodie', 'Le Gall', 'elodie_legall'],
  ['Al', 'Bo', 'al_bo'],
  ['Al', 'B', 'useralb'],
  ['50', 'Cent', 'user50_cent'],
  ['李', '明', ''],
])('"%s %s" is offered "%s"', (firstName, lastName, username) => {
  expect(suggestUsername(firstName, lastName)).toBe(username);
});

test('a suggestion always obeys the rules', () => {
  const name = fc.string({ unit: fc.constantFrom(...'aZé9_- ’ß李'), maxLength: 40 });
  fc.assert(
    fc.property(name, name, (firstName, lastName) => {
      const username = suggestUsername(firstName, lastName);
      fc.pre(username !== '');
      expect(findUsernameProblem(username)).toBeUndefined();
    }),
    { numRuns: 1000 },
  );
});

test('a numbered username obeys the rules, whatever the name', () => {
  const name = fc.string({ unit: fc.constantFrom(...'aZé9_- ’ß李'), maxLength: 40 });
  fc.assert(
    fc.property(name, name, fc.nat(9_999_999), (firstName, lastName, number) => {
      expect(findUsernameProblem(numberUsername(suggestUsername(firstName, lastName), number))).toBeUndefined();
    }),
  );
});

test('folding keeps other scripts searchable', () => {
  expect(fold('  Мари́я   ΝΊΚΟΣ d’Arc ')).toBe("мария νικοσ d'arc");
});
