import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_SOURCES } from '#contract/limits.ts';
import { LANE_WIDTHS } from './lanes.ts';
import { createShares } from './shares.ts';

function takeAll(shares) {
  const turns = [];
  for (let turn = shares.take(); turn; turn = shares.take()) turns.push(turn);
  return turns;
}

test.for([
  ['one host', () => 'slow'],
  ['a host for each account', (account) => `slow ${account}`],
  ['a host for each link', (account, link) => `slow ${account} ${link}`],
])('beside 200 syncs that hang at %s, others start at once', ([_, hostOf]) => {
  const shares = createShares(LANE_WIDTHS.sync);
  // The accounts come one after another, so the first takes all that it can before the next is known.
  for (let account = 0; account < 10; account++) {
    for (let link = 0; link < MAX_SOURCES; link++) shares.add({ userId: `${account}`, host: hostOf(account, link) }, 0);
    takeAll(shares);
  }
  for (const owner of [
    { userId: 'ana', host: 'healthy' },
    { userId: 'ana', host: hostOf(0, 0) },
    { userId: '0', host: 'healthy' },
  ]) {
    shares.add(owner, 'healthy');
    const turn = shares.take();
    expect(turn.job).toBe('healthy');
    turn.release();
  }
});

test.for([
  ['one account takes half', () => ({ userId: 'ana' }), 30],
  ['one host takes two thirds', (index) => ({ userId: `${index}`, host: 'slow' }), 40],
])('of a lane, %s at most', ([_, ownerOf, most]) => {
  const shares = createShares(60);
  for (let index = 0; index < 1000; index++) shares.add(ownerOf(index), index);
  expect(takeAll(shares)).toHaveLength(most);
});

test('accounts take turns', () => {
  const shares = createShares(1);
  for (const job of ['a1', 'a2', 'a3', 'b1', 'b2', 'c1']) shares.add({ userId: job[0] }, job);
  const order = [];
  for (let turn = shares.take(); turn; turn = shares.take()) {
    order.push(turn.job);
    turn.release();
  }
  expect(order).toEqual(['a1', 'b1', 'c1', 'a2', 'b2', 'a3']);
});

test('every job starts once, and never more than the width at a time', () => {
  const owner = fc.record({ userId: fc.constantFrom('a', 'b', 'c'), host: fc.constantFrom('x', 'y', undefined) });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 8 }), fc.array(owner, { maxLength: 60, size: 'max' }), (width, owners) => {
      const shares = createShares(width);
      for (const [index, owner] of owners.entries()) shares.add(owner, index);
      const done = [];
      for (const running = takeAll(shares); running.length > 0; running.push(...takeAll(shares))) {
        expect(running.length).toBeLessThanOrEqual(width);
        const turn = running.shift();
        done.push(turn.job);
        turn.release();
      }
      expect(done.sort((a, b) => a - b)).toEqual([...owners.keys()]);
    }),
  );
});
