import { sql } from 'kysely';
import { expect } from 'vitest';
import { MINUTE } from '#core/time/instant.ts';
import { accessAnyAccount } from '#server/features/accounts/access.ts';
import { dumpDatabase, test as plainTest } from '#test/harness/api-test.ts';
import { groupChat, say } from '#test/harness/chat.ts';
import { test, tracesOfZelda } from '#test/harness/full-life.ts';
import { fillChat } from '#test/harness/long-chat.ts';
import { availabilityOf, befriend, importBusy, PASSWORD } from '#test/harness/people.ts';
import { afterEachStep, stoppingAfter } from '#test/harness/steps.ts';
import { eraseUser, erasureJob } from './erase.ts';

test('an erasure that is cut short after every step locks the account, and its job still erases it all', async ({
  app,
  zelda,
  ben,
}) => {
  const erasing = eraseUser(stoppingAfter(app, 1), await accessAnyAccount(app.ctx, 'id', zelda.id));
  await expect(erasing).rejects.toThrow('not_ready');
  const signIn = await app.visitor().post('/api/auth/login', { email: zelda.email, password: PASSWORD });
  expect([(await zelda.get('/api/conversations')).status, signIn.status]).toEqual([401, 403]);
  for (let steps = 1; steps <= 8; steps++)
    await expect(erasureJob.run(stoppingAfter(app, steps), zelda.id)).rejects.toThrow('not_ready');

  for (const wait of [MINUTE, 10 * MINUTE]) {
    app.clock.advance(wait);
    await app.jobs.drain();
  }
  expect([(await dumpDatabase(app)).includes(zelda.id), await tracesOfZelda(app)]).toEqual([false, null]);
  expect(await ben.must.get(zelda.dinner.path)).toMatchObject({ hostName: 'Ben' });
});

plainTest('a friend never sees the busy time of an account as free while it is erased', async ({ app, ana, ben }) => {
  await befriend(ana, ben);
  await ana.must.put('/api/routine/hours', { usualHours: Array(7).fill({ from: '08:00', to: '23:00' }) });
  await importBusy(ana, [['2027-03-02T09:00:00Z', '2027-03-02T10:00:00Z']]);
  const stopping = { ...app.ctx, stopping: AbortSignal.abort() };
  await expect(eraseUser(stopping, await accessAnyAccount(app.ctx, 'id', ana.id))).rejects.toThrow('not_ready');
  expect(await app.ctx.db.selectFrom('busyWeeks').selectAll().execute()).toEqual([]);
  const { body } = await availabilityOf(ben, ana, '2027-03-02T09:00:00Z', '2027-03-02T10:00:00Z');
  expect(body.intervals).toMatchObject([{ status: 'unknown' }]);
});

test('the job may start while the request is still erasing', async ({ app, zelda }) => {
  let job: Promise<void> | undefined;
  afterEachStep(app, () => {
    job ??= erasureJob.run(app.ctx, zelda.id);
  });
  await zelda.must.delete('/api/account', { confirmation: 'DELETE' });
  await job;
  expect(await tracesOfZelda(app)).toBeNull();
});

plainTest('others chat between the steps of a long erasure, and hear of every change', async ({ app, ana, ben }) => {
  const { id, chat } = await groupChat(ana, ben);
  await fillChat(app, id, 230, () => ({ senderId: ana.id }));
  const sentBy = app.ctx.db.selectFrom('messages').select('seq').where('senderId', '=', ana.id);
  const [counts, said] = [new Set(), []];
  afterEachStep(app, async () => {
    counts.add((await sentBy.execute()).length);
    said.push((await say(ben, chat, 'Still here')).seq);
  });
  await ana.must.delete('/api/account', { confirmation: 'DELETE' });
  expect([...counts]).toEqual([230, 180, 130, 80, 30, 0]);
  const first = await ben.must.get(`${chat}/changes?since=230`);
  const changed = [...first.messages, ...(await ben.must.get(`${chat}/changes?since=${first.rev}`)).messages];
  // The line that names Ben as the heir falls between two of his messages.
  const added = [...said, changed.find(({ news }) => news === 'inherited').seq].sort((a, b) => a - b);
  expect(added).toEqual(added.map((_, index) => 231 + index));
  expect(new Set(changed.map(({ rev }) => rev)).size).toBe(230 + added.length);
  expect(changed.filter(({ isDeleted, sender, content }) => isDeleted && !sender && !content)).toHaveLength(230);
});

plainTest('every foreign key starts an index, so no deletion scans a table', async ({ start }) => {
  // Both databases have the same indexes, and SQLite's catalogue is the easier one to ask.
  const app = await start({ DATABASE_URL: '' });
  const { rows } = await sql`
    select owner.name, key."from" from sqlite_schema as owner, pragma_foreign_key_list(owner.name) as key
    where key."from" not in (
      select part.name from pragma_index_list(owner.name) as one, pragma_index_info(one.name) as part where seqno = 0
    )`.execute(app.ctx.db);
  // A node owns most of the rows of `sockets`, so an index would save nothing there.
  expect(rows).toEqual([{ name: 'sockets', from: 'nodeId' }]);
});
