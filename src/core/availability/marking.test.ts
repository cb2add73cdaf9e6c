import { expect, test } from 'vitest';
import { hiddenBy, markAfterTap } from './marking.ts';

test.for([
  ['available', ['busy']],
  ['partly', ['busy']],
  ['tentative', ['busy']],
  ['busy', ['available']],
  ['unavailable', ['available']],
  ['unknown', ['available', 'busy']],
])('taps on a slot that is %s mark it %j, and then give it back to the calendar', ([unmarked, marks]) => {
  expect([undefined, ...marks].map((mark) => markAfterTap({ status: mark ?? unmarked, mark }, unmarked))).toEqual([
    ...marks,
    null,
  ]);
});

test('a tap always changes what is shown, even on a mark that says what the calendar says', () => {
  const after = (status, mark) => markAfterTap({ status, mark }, status);
  expect([after('available', 'available'), after('busy', 'busy'), after('partly', 'available')]).toEqual([
    'busy',
    'available',
    'busy',
  ]);
});

test.for([
  ['available', ['tentative', 'busy', 'unavailable']],
  ['tentative', ['busy', 'unavailable']],
  ['busy', []],
  [null, []],
])('a mark of %s hides %j', ([status, hidden]) => {
  const timeline = ['available', 'tentative', 'unknown', 'busy', 'unavailable', 'busy'].map((status, start) => ({
    start,
    end: start + 1,
    status,
  }));
  expect(hiddenBy(status, [{ start: 0, end: 5 }], timeline).map((part) => part.status)).toEqual(hidden);
});
