import { setImmediate as nextTurn } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createTurns } from './turns.ts';

test('a newcomer goes next, however many turns someone else has asked for', async () => {
  const turns = createTurns({ capacity: 1 });
  const order = [];
  const ask = (owner) => turns.run(owner, () => nextTurn().then(() => order.push(owner)));
  await Promise.all(['ana', 'ana', 'ana', 'ana', 'ben', 'ben'].map(ask));
  expect(order).toEqual(['ana', 'ben', 'ana', 'ben', 'ana', 'ana']);
});

test('an owner who holds their whole share leaves the rest to others', async () => {
  const turns = createTurns({ capacity: 3, share: 2 });
  const begun = [];
  for (const owner of ['ana', 'ana', 'ana', 'ben']) turns.wait(owner).then(() => begun.push(owner));
  await nextTurn();
  expect(begun).toEqual(['ana', 'ana', 'ben']);
  expect(turns.countWaiting('ana')).toBe(1);
});

test('work that fails ends its turn, and one who gives up leaves the line', async () => {
  const turns = createTurns({ capacity: 1 });
  const failing = turns.run('ana', () => nextTurn().then(() => Promise.reject(new Error('no'))));
  const impatience = new AbortController();
  const abandoned = turns.wait('ben', { signal: impatience.signal });
  impatience.abort(new Error('gone'));
  await expect(abandoned).rejects.toThrow('gone');
  await expect(failing).rejects.toThrow('no');
  expect(await turns.run('ben', async () => 'done')).toBe('done');
});

test('every turn is given, and what is held passes a bound only for one heavy turn alone', async () => {
  const wish = fc.record({ owner: fc.constantFrom('a', 'b', 'c'), weight: fc.integer({ min: 1, max: 12 }) });
  await fc.assert(
    fc.asyncProperty(fc.array(wish, { maxLength: 30 }), async (wishes) => {
      const turns = createTurns({ capacity: 10, share: 6 });
      const running = new Set();
      const isWithin = (held, bound) => held.length === 1 || held.reduce((sum, { weight }) => sum + weight, 0) <= bound;
      const work = async (wish) => {
        running.add(wish);
        const own = [...running].filter(({ owner }) => owner === wish.owner);
        expect([isWithin([...running], 10), isWithin(own, 6)]).toEqual([true, true]);
        await nextTurn();
        running.delete(wish);
      };
      await Promise.all(wishes.map((wish) => turns.run(wish.owner, () => work(wish), wish)));
    }),
  );
});
