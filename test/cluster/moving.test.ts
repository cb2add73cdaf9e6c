import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { untilTestEnds } from '#test/harness/api-test.ts';
import { directChat, say } from '#test/harness/chat.ts';
import { phonePhoto, upload } from '#test/harness/images.ts';
import { signUp } from '#test/harness/people.ts';
import { startPostgres } from '#test/harness/postgres.ts';
import { runCommand, startServerProcess } from '#test/harness/server-process.ts';
import { at } from './cluster.ts';

test('a backup taken while serving moves everything from SQLite to PostgreSQL, and only a whole one into an empty database', async () => {
  const [old, postgres] = await Promise.all([
    untilTestEnds(startServerProcess({ command: 'serve' })),
    untilTestEnds(startPostgres()),
  ]);
  const [ana, ben] = [await signUp(old.url, 'Ana'), await signUp(old.url, 'Ben')];
  const chat = await directChat(ana, ben);
  const { photo } = await say(ana, chat, 'Look 😀', { photoId: (await upload(ana, await phonePhoto())).body.id });
  const [file, damaged] = ['whole', 'damaged'].map((name) => join(old.dataDir, name));
  expect(await runCommand(['backup', file], { DATA_DIR: old.dataDir })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/2 accounts, 1 message, 0 plans, 0 calendars, 1 image.*is not in the backup/s),
  });

  const settings = { DATABASE_URL: `${postgres.url}/postgres`, DATA_DIR: join(old.dataDir, 'new') };
  const bytes = readFileSync(file);
  for (const wrong of [bytes.subarray(0, -9), bytes.with(500, ~bytes[500]), 'hello']) {
    writeFileSync(damaged, wrong);
    expect(await runCommand(['restore', damaged], settings)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('is damaged'),
    });
  }
  expect(await runCommand(['restore', file], settings)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('must be reconnected'),
  });
  expect(await runCommand(['restore', file], settings)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already has accounts'),
  });

  const moved = at(ben, await untilTestEnds(startServerProcess({ settings })));
  const [before, after] = [await ben.must.get(`${chat}/messages`), await moved.must.get(`${chat}/messages`)];
  expect(after).toEqual({ ...before, epoch: expect.not.stringContaining(before.epoch) });
  expect((await moved.get(photo.url)).text).toBe((await ben.get(photo.url)).text);
  expect(await say(moved, chat, 'Still here')).toMatchObject({ seq: 2 });
});
