import { expect, test } from 'vitest';
import { directedBy, directionOf } from './direction.ts';

test.each([
  ['שלום, Ana', 'rtl'],
  ['19:00 👍 مرحبا', 'rtl'],
  ['@Ana https://example.org ސަލާމް', 'rtl'],
  ['Hello שלום', 'ltr'],
  ['你好', 'ltr'],
  ['https://example.org', 'ltr'],
  ['١٢ 19:00 👍', undefined],
])('%s runs %s', (text, direction) => {
  expect(directionOf(text)).toBe(direction);
});

test('a line gets a mark only if it would run against its words', () => {
  expect(directedBy('שלום', 'Ana: שלום')).toBe('\u200fAna: שלום');
  expect(directedBy('Hello', 'דנה: Hello')).toBe('\u200eדנה: Hello');
  expect(directedBy('Hello', 'Ana: Hello')).toBe('Ana: Hello');
  expect(directedBy('👍', 'Ana: 👍')).toBe('Ana: 👍');
});
