import { expect } from 'vitest';
import { MAX_IDEAS_LISTED, MAX_OWN_IDEAS } from '#contract/limits.ts';
import { insertInto } from '#server/platform/db/by-key.ts';
import { countQueries, test } from '#test/harness/api-test.ts';
import { befriend } from '#test/harness/people.ts';
import { eraseFromIdeas } from './actions.ts';

/** Shares an idea, and writes newer copies of it straight into the database. Gives their ids, the newest first. */
async function shareMany({ ctx: { db } }, author, count, details = {}) {
  const { id } = await author.must.post('/api/ideas', { category: 'films', title: 'Film', ...details });
  const row = await db.selectFrom('ideas').selectAll().where('id', '=', id).executeTakeFirst();
  const copies = Array.from({ length: count - 1 }, (_, index) => ({
    ...row,
    id: `${id}-${index}`,
    createdAt: row.createdAt + index + 1,
  }));
  await insertInto('ideas')(db, copies);
  return [id, ...copies.map(({ id }) => id)].reverse();
}

test('the list holds the newest ideas that I may see, and hidden ones take no place in it', async ({
  app,
  ana,
  ben,
  chloe,
}) => {
  await Promise.all([befriend(ana, ben), befriend(ben, chloe), befriend(ana, chloe)]);
  const visible = await shareMany(app, ben, MAX_IDEAS_LISTED + 5, { items: Array.from('abcdefghijklmnopqrstuvwxyz') });
  app.clock.advance(10_000);
  await shareMany(app, chloe, 3, { audience: 'me' });
  await shareMany(app, chloe, 3, { audienceIds: [ben.id] });
  const chosen = await shareMany(app, chloe, 3, { audienceIds: [ana.id] });
  const listed = (await ana.must.get('/api/ideas')).map(({ id }) => id);
  expect(listed).toEqual([...chosen, ...visible].slice(0, MAX_IDEAS_LISTED));
});

test('an author at the limit can add no idea, and all of them go with the account', async ({ app, ana }) => {
  await shareMany(app, ana, MAX_OWN_IDEAS);
  expect((await ana.post('/api/ideas', { category: 'films', title: 'One more' })).body.code).toBe('list_full');
  await eraseFromIdeas(app.ctx, ana);
  expect(await ana.must.get('/api/ideas')).toEqual([]);
});

test('parting takes as many statements for many answered ideas as for one', async ({ app, ana, ben, chloe }) => {
  async function costOfParting(friend, count) {
    await befriend(ana, friend);
    const ids = await shareMany(app, friend, count);
    const interests = ids.map((ideaId) => ({ ideaId, userId: ana.id, interest: 'want', createdAt: 0 }));
    await insertInto('interests')(app.ctx.db, interests);
    return countQueries(app, () => ana.must.delete(`/api/friends/${friend.id}`));
  }
  const forOne = await costOfParting(ben, 1);
  expect(await costOfParting(chloe, 200)).toBe(forOne);
  expect(await app.ctx.db.selectFrom('interests').selectAll().where('userId', '=', ana.id).execute()).toEqual([]);
});
