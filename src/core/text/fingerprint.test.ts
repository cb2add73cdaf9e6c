import { expect, test } from 'vitest';
import { fingerprint } from './fingerprint.ts';

test.each([
  [' Paris ', 'Paris'],
  ['', null],
  [undefined, '  '],
  [
    { from: '08:00', to: '09:00' },
    { to: '09:00', from: '08:00', note: null },
  ],
])('%j and %j are the same value', (a, b) => {
  expect(fingerprint(a)).toBe(fingerprint(b));
});

test('values that a person would call different have different fingerprints', () => {
  const values = [null, 0, false, '0', 'a', 'A', 'a b', [], [null], [1, 2], [2, 1], { a: 1 }, { b: 1 }];
  expect(new Set(values.map(fingerprint)).size).toBe(values.length);
});
