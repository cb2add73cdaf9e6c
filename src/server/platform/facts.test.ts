import { expect, vi } from 'vitest';
import { friendshipEnded } from '#server/features/friends/facts.ts';
import { test } from '#test/harness/api-test.ts';
import { befriend } from '#test/harness/people.ts';
import { inTransaction } from './db/transaction.ts';
import { announce, defineFact, on } from './facts.ts';
import { scheduleJob } from './jobs/queue.ts';

const bellRang = defineFact();
const doorOpened = defineFact();

async function listChores({ db }) {
  const jobs = await db.selectFrom('jobs').select('subject').where('kind', '=', 'chore').orderBy('subject').execute();
  return jobs.map(({ subject }) => subject);
}

test('a fact reaches only its own listeners, each after the one before has finished', async ({ app }) => {
  const heard = [];
  const listeners = [
    on(bellRang, async (ctx, { times }) => {
      await listChores(ctx);
      heard.push(`slow ${times}`);
    }),
    on(doorOpened, () => heard.push('door')),
    on(bellRang, (_, { times }) => heard.push(`quick ${times}`)),
  ];
  await announce({ ...app.ctx, listeners }, bellRang, { times: 2 });
  expect(heard).toEqual(['slow 2', 'quick 2']);
});

test('a listener sees what the announcer has not committed yet, and commits with it', async ({ app }) => {
  const listeners = [on(bellRang, async (ctx) => scheduleJob(ctx, 'chore', `saw ${await listChores(ctx)}`, 0))];
  await inTransaction({ ...app.ctx, listeners }, 'test', async (ctx) => {
    await scheduleJob(ctx, 'chore', 'cause', 0);
    await announce(ctx, bellRang, {});
  });
  expect(await listChores(app.ctx)).toEqual(['cause', 'saw cause']);
});

test("a listener's failure undoes the action, the work of other listeners and their frames", async ({
  app,
  ana,
  ben,
}) => {
  await befriend(ana, ben);
  const { listeners, bus } = app.ctx;
  const publish = vi.spyOn(bus, 'publish');
  app.ctx.listeners = [
    ...listeners,
    on(friendshipEnded, (ctx) => scheduleJob(ctx, 'chore', 'undone', 0)),
    on(friendshipEnded, () => Promise.reject(new Error('no'))),
  ];
  expect((await ana.delete(`/api/friends/${ben.id}`)).status).toBe(500);
  expect((await ana.get('/api/friends')).body).toMatchObject([{ id: ben.id }]);
  expect(await listChores(app.ctx)).toEqual([]);
  expect(publish).not.toHaveBeenCalled();

  app.ctx.listeners = listeners;
  await ana.delete(`/api/friends/${ben.id}`);
  expect((await ana.get('/api/friends')).body).toEqual([]);
  expect(publish).toHaveBeenCalled();
});
