import { expect } from 'vitest';
import { plans } from '#contract/plans/plans.ts';
import { accessAnyAccount } from '#server/features/accounts/access.ts';
import { createDatedPlan } from '#server/features/plans/actions.ts';
import { afterCommit, inTransaction } from '#server/platform/db/transaction.ts';
import { test } from '#test/harness/api-test.ts';
import { overlap } from '#test/harness/overlap.ts';
import { befriend } from '#test/harness/people.ts';
import { DINNER, host, rsvp, takeNews } from '#test/harness/plans.ts';

const erase = (person) => person.delete('/api/account', { confirmation: 'DELETE' });

const deletingRowOf = (person) => (ctx) => ctx.db.deleteFrom('users').where('id', '=', person.id).execute();

test('a write that loses its own account is refused', async ({ app, ana, ben }) => {
  const mark = { date: '2027-03-02', slot: 'evening', status: 'busy' };
  const replies = [
    await overlap(app, deletingRowOf(ana), () => ana.put('/api/availability/slots', mark)),
    await overlap(app, deletingRowOf(ben), () => ben.put('/api/user/settings', { darkMode: 'true' })),
  ];
  expect(replies.map(({ status, body }) => [status, body.code])).toEqual(Array(2).fill([409, 'changed_meanwhile']));
});

test('a write that loses one of those it would notify succeeds for the rest', async ({ app, ana, ben, chloe }) => {
  for (const friend of [ben, chloe]) await befriend(ana, friend);
  const plan = await host(ana, [ben, chloe]);
  for (const friend of [ben, chloe]) await rsvp(friend, plan, 'accepted');
  const reply = await overlap(app, deletingRowOf(ben), () => ana.post(`${plan.path}/cancel`));
  expect(reply.status).toBeLessThan(300);
  expect((await chloe.must.get('/api/notifications')).notifications).toContainEqual(
    expect.objectContaining({ kind: 'plan_cancelled' }),
  );
});

test('a plan that commits as its host is being erased is called off, as they chose no heir for it', async ({
  app,
  ana,
  ben,
}) => {
  await befriend(ana, ben);
  const user = await accessAnyAccount(app.ctx, 'id', ana.id);
  let id = '';
  const hosting = async (ctx) => {
    id = await createDatedPlan(ctx, user, plans.create.body.parse({ ...DINNER, inviteeIds: [ben.id] }));
    await ctx.db.updateTable('participants').set({ status: 'accepted' }).execute();
    await ctx.db.updateTable('events').set({ revision: 'accepted' }).execute();
  };
  expect((await overlap(app, hosting, () => erase(ana))).status).toBe(204);
  expect((await ben.get(`/api/events/${id}`)).status).toBe(404);
  expect(await takeNews(ben)).toEqual(['“Dinner” is called off. Its host has left Bientôt.']);
});

test('the loser of a deadlock runs again, and its effects happen once', async ({ app: { ctx } }) => {
  const [heard, holding] = [[], new Set()];
  const cross = (first, second) =>
    inTransaction(ctx, first, async (ctx) => {
      afterCommit(ctx, () => heard.push(first));
      holding.add(first);
      await expect.poll(() => holding.size).toBe(2);
      await inTransaction(ctx, second, async () => {});
    });
  await Promise.all([cross('a', 'b'), cross('b', 'a')]);
  expect(heard.sort()).toEqual(['a', 'b']);
});
