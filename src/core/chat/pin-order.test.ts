import { expect, test } from 'vitest';
import { latestPinnedFirst } from './pin-order.ts';

test('a pin made on a whole second is older than one made later in that second', () => {
  const times = ['07.956Z', '08Z', '08.099Z', '08.099Z'];
  const pins = times.map((time, seq) => ({ seq, pinnedAt: `2027-03-01T07:45:${time}` }));
  expect(pins.sort(latestPinnedFirst).map(({ seq }) => seq)).toEqual([3, 2, 1, 0]);
});
