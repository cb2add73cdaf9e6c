import { sql } from 'kysely';
import { expect } from 'vitest';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { countQueries, test } from '#test/harness/api-test.ts';
import { befriend, PASSWORD } from '#test/harness/people.ts';
import { eveningOf, host, openToGuests, poll, rsvp, SUNDAYS, standingsIn, votesOn } from '#test/harness/plans.ts';
import { forget } from './memo.ts';
import { findPlan } from './queries.ts';
import { changePlan } from './store.ts';

const rowsIn = ({ ctx }, table) => ctx.db.selectFrom(table).selectAll().execute();

test('a row that refers to a participant outlives their answers, and goes when they leave', async ({
  app,
  ana,
  ben,
}) => {
  const plan = await host(ana, [ben]);
  const { id } = plan.people.find(({ isMe }) => !isMe);
  await sql`create table notes (about text not null references participants (id) on delete cascade)`.execute(
    app.ctx.db,
  );
  await sql`insert into notes values (${id})`.execute(app.ctx.db);
  await rsvp(ben, plan, 'accepted');
  await ana.must.put(plan.path, { timing: SUNDAYS });
  expect(await rowsIn(app, 'notes')).toEqual([{ about: id }]);
  await ben.must.delete(`${plan.path}/people/${id}`);
  expect(await rowsIn(app, 'notes')).toEqual([]);
});

test('after each kind of change, the remembered plan equals the plan in the rows', async ({ app, ana, ben, chloe }) => {
  const plan = await poll(ana, [ben], { items: ['Wine'], capacity: 2, maxPlusOnes: 1 });
  const { id, path, options, items } = plan;
  const link = await openToGuests(ana, plan);
  const [zoe, sam] = [app.visitor(), app.visitor()];
  await befriend(ana, chloe);
  const changes = [
    () => ben.must.put(`${path}/votes`, votesOn(plan, 'yes', 'no', 'yes')),
    () => ben.must.put(`${path}/votes`, votesOn(plan, null, 'yes')),
    () => zoe.must.put(`${link}/answer`, { name: 'Zoe', ...votesOn(plan, 'no', 'yes', 'yes') }),
    () => zoe.must.put(`${link}/answer`, { name: 'Zoé' }),
    () => zoe.must.post(`${link}/options`, eveningOf(3)),
    () => zoe.must.put(`${link}/items/${items[0].id}`, { isClaimed: true }),
    () => sam.must.put(`${link}/answer`, { name: 'Sam', ...votesOn(plan, 'yes', 'if_need_be') }),
    () => ana.must.delete(`${path}/options/${options[2].id}`),
    () => zoe.must.post('/api/auth/login', { email: chloe.email, password: PASSWORD }),
    () => ana.must.post(`${path}/pick`, { optionId: options[1].id }),
    () => ana.must.put(path, { timing: SUNDAYS }),
    () => ben.must.put(`${path}/rsvp`, { status: 'accepted' }),
    () => chloe.must.put(`${path}/rsvp`, { status: 'accepted' }),
    () => ben.must.put(`${path}/rsvp`, { status: 'declined', date: '2027-03-14' }),
    () => ana.must.put(`${path}/dates/2027-03-21`, { moveTo: { startDate: '2027-03-22', endDate: '2027-03-22' } }),
    () => sam.must.delete(`${link}/answer`),
    () => ana.must.delete('/api/account', { confirmation: 'DELETE' }),
  ];
  for (const change of changes) {
    await change();
    const remembered = await findPlan(app.ctx.db, { id });
    forget(remembered);
    const loaded = await findPlan(app.ctx.db, { id });
    expect(loaded).not.toBe(remembered);
    expect(loaded, `${change}`).toEqual(remembered);
  }
});

test('votes go with their option, their voter and their plan', async ({ app, ana, ben }) => {
  const plan = await poll(ana, [ben]);
  const [link, zoe] = [await openToGuests(ana, plan), app.visitor()];
  const votes = votesOn(plan, 'yes', 'no', 'yes');
  for (const member of [ana, ben]) await member.must.put(`${plan.path}/votes`, votes);
  await zoe.must.put(`${link}/answer`, { name: 'Zoé', ...votes });
  const counts = async () =>
    Promise.all(['pollOptions', 'guests', 'votes'].map(async (table) => (await rowsIn(app, table)).length));
  expect(await counts()).toEqual([3, 1, 9]);
  await ana.must.delete(`${plan.path}/options/${plan.options[0].id}`);
  expect(await counts()).toEqual([2, 1, 6]);
  await ben.must.delete('/api/account', { confirmation: 'DELETE' });
  expect(await counts()).toEqual([2, 1, 4]);
  await ana.must.delete(plan.path);
  expect(await counts()).toEqual([0, 0, 0]);
});

test('a change that is rolled back is not remembered', async ({ app, ana }) => {
  const { id, path } = await host(ana, []);
  const failing = inTransaction(app.ctx, [], async (ctx) => {
    await changePlan(ctx, id, ana.id, (plan) => ({ ...plan, title: 'Never' }));
    throw new Error('rolled back');
  });
  await expect(failing).rejects.toThrow('rolled back');
  expect((await ana.must.get(path)).title).toBe('Dinner');
});

test('what another node saved is seen at once, and its watchers share one load', async ({ app, ana, ben }) => {
  const { id, path } = await host(ana, [ben]);
  const { db } = app.ctx;
  await db.updateTable('participants').set({ status: 'maybe' }).where('userId', '=', ben.id).execute();
  await db.updateTable('events').set({ revision: 'from another node' }).execute();
  const watch = () => Promise.all([1, 2, 3, 4, 5].map(() => findPlan(db, { id })));
  const [cold, warm] = [await countQueries(app, watch), await countQueries(app, watch)];
  expect([cold, warm]).toEqual([5 + 5, 5]);
  expect(standingsIn(await ana.must.get(path))).toEqual(['Ana accepted', 'Ben maybe']);
});

test('a participant whose row went with their account is no longer remembered', async ({ app, ana, ben }) => {
  const { path } = await host(ana, [ben]);
  await app.ctx.db.deleteFrom('users').where('id', '=', ben.id).execute();
  expect(standingsIn(await ana.must.get(path))).toEqual(['Ana accepted']);
});
