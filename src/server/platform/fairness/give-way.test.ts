import { expect, test } from 'vitest';
import { giveWay, mapGivingWay } from './give-way.ts';

/** Keeps the thread for longer than a slice. */
function keepThread() {
  for (const until = performance.now() + 3; performance.now() < until; );
}

test('long works take turns, and the event loop goes round between their steps', async () => {
  const log = [];
  let isDone = false;
  const noteTurn = () => {
    log.push('loop');
    if (!isDone) setImmediate(noteTurn);
  };
  setImmediate(noteTurn);
  const work = (name) => mapGivingWay(undefined, [1, 2, 3], () => keepThread() ?? log.push(name));
  await Promise.all([work('a'), work('b')]);
  isDone = true;
  // Both first steps begin before either has used the slice up.
  expect(log.join(' ').replace(/(loop )+/g, '| ')).toMatch(/\| a \| b \| a \| b$|\| b \| a \| b \| a$/);
});

test('a transaction never pauses, because everyone else would be waiting for it', () => {
  giveWay();
  keepThread();
  expect(giveWay({ db: { isTransaction: true } })).toBeUndefined();
  expect(giveWay()).toBeInstanceOf(Promise);
});
