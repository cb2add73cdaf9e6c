import { expect, test } from 'vitest';
import { mendEveryone } from './mend-everyone.ts';

const shown = { people: ['ana', 'ben'].map((userId) => ({ userId, timeZone: 'UTC', intervals: [], notes: ['old'] })) };
const fresh = { timeZone: 'Europe/Paris', intervals: ['new'] };
const readOne = async () => ({ ...fresh, slots: [] });
const of = (id) => ({ kind: 'availability', id });

test('only the person who changed is replaced, and nothing of their old entry stays', async () => {
  expect(await mendEveryone(shown, [of('ben')], readOne)).toEqual({
    people: [shown.people[0], { userId: 'ben', ...fresh }],
  });
});

test.each([
  ['unknown causes', undefined, readOne],
  ['another kind of topic', [of('ben'), { kind: 'friendships' }], readOne],
  ['someone who is not listed', [of('chloe')], readOne],
  ['a topic for anyone', [of(undefined)], readOne],
  ['a refusal', [of('ben')], () => Promise.reject(new Error('403'))],
])('after %s, the list must be read whole', async (_, causes, read) => {
  expect(await mendEveryone(shown, causes, read)).toBeUndefined();
});
