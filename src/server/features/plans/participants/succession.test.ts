import { expect } from 'vitest';
import { test } from '#test/harness/api-test.ts';
import { host, rsvp, standingsIn } from '#test/harness/plans.ts';

test('a plan whose host is erased never passes to someone who declined', async ({ ana, ben, chloe }) => {
  const [refused, unanswered] = [await host(ana, [ben]), await host(ana, [ben, chloe], { title: 'Lunch' })];
  for (const plan of [refused, unanswered]) await rsvp(ben, plan, 'declined');
  await ana.must.delete('/api/account', { confirmation: 'DELETE' });

  expect((await ben.get(refused.path)).status).toBe(404);
  expect(standingsIn(await ben.must.get(unanswered.path))).toEqual([
    expect.stringMatching(/^Chlo.* accepted$/),
    'Ben declined',
  ]);
});
