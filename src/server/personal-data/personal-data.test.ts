import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { DATA_SECTIONS } from '#contract/personal-data/sections.ts';
import { MINUTE } from '#core/time/instant.ts';
import { openStorage } from '#server/platform/db/open.ts';
import { inSnapshot } from '#server/platform/db/transaction.ts';
import { dumpDatabase, test as plainTest } from '#test/harness/api-test.ts';
import { test, tracesOfZelda } from '#test/harness/full-life.ts';
import { connect } from '#test/harness/socket.ts';
import { DATA_RULES } from './rules.ts';

const filesOf = ({ ctx: { config } }) =>
  readdirSync(config.dataDir).map((name) => readFileSync(join(config.dataDir, name), 'latin1'));

test('every table has an export and erasure rule', async ({ app }) => {
  const tables = await app.ctx.db.introspection.getTables();
  expect(tables.map(({ name }) => name).sort()).toEqual(Object.keys(DATA_RULES).sort());
});

test('the export has every part, agrees with the counts, and holds no secret and nothing of others', async ({
  zelda,
  ana,
}) => {
  const { body, text, headers } = await zelda.get('/api/account/export');
  expect(headers.get('content-disposition')).toContain('attachment');
  expect(DATA_SECTIONS.filter((section) => !body[section]?.length)).toEqual([]);
  expect(await zelda.must.get('/api/account/holdings')).toEqual(
    Object.fromEntries(DATA_SECTIONS.map((section) => [section, body[section].length])),
  );
  expect(body.busyTimes).toContainEqual(expect.objectContaining({ startsAt: '2027-03-02T09:00:00Z', status: 'busy' }));
  expect([(await zelda.get(body.images[0].url)).status, (await ana.get(body.images[0].url)).status]).toEqual([
    200, 404,
  ]);
  expect(text).not.toMatch(/argon2|hash"|"sealed"|"token"|f33dk3y|Before|ana@example/i);
});

test('deletion takes the word, erases every trace, and leaves the others their group and their plan', async ({
  app,
  zelda,
  ana,
  ben,
  google,
}) => {
  const socket = await connect(zelda);
  expect((await zelda.delete('/api/account', { confirmation: 'yes' })).status).toBe(400);
  const { rev } = await ben.must.get(zelda.chat);
  await zelda.must.delete('/api/account', { confirmation: 'SUPPRESSION' });
  expect([await socket.closed, google.tokens()]).toEqual([4401, []]);
  await app.jobs.drain();
  await expect.poll(async () => (await dumpDatabase(app)).includes(zelda.id)).toBe(false);
  expect(await tracesOfZelda(app, filesOf(app))).toBeNull();

  expect(await ben.must.get(zelda.chat)).toMatchObject({ memberCount: 2, creatorId: ana.id });
  expect((await ben.must.get(`${zelda.chat}/messages`)).messages).toMatchObject([
    { content: 'Before', reactions: [] },
    { isDeleted: true, sender: null, photo: null, reactions: [] },
    { content: 'After' },
    { news: 'inherited', sender: { id: ana.id } },
  ]);
  expect((await ben.must.get(`${zelda.chat}/changes?since=${rev}`)).messages.map(({ seq }) => seq).sort()).toEqual([
    1, 2, 4,
  ]);
  expect(await ana.must.get(zelda.dinner.path)).toMatchObject({
    state: 'confirmed',
    hostName: 'Ben',
    items: [{ claimedBy: null }],
  });
  expect(await ana.must.get(zelda.direct)).toMatchObject({ friend: null, canWrite: false });
});

plainTest('a deletion during a backup leaves the files once the backup is over', async ({ app }) => {
  const zelda = await app.signUp('Zelda');
  const backup = await openStorage(app.ctx.config, app.ctx.log);
  await inSnapshot({ ...app.ctx, ...backup }, async ({ db }) => {
    await db.selectFrom('users').selectAll().execute();
    await zelda.must.delete('/api/account', { confirmation: 'DELETE' });
    await app.jobs.drain();
  });
  await backup.db.destroy();
  app.clock.advance(MINUTE);
  await app.jobs.drain();
  expect(/zelda/i.test([await dumpDatabase(app), ...filesOf(app)].join())).toBe(false);
});
