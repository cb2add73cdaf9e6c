import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from 'vitest';
import { LINK_PICTURE_CACHE_BYTES, MAX_LINK_PICTURES_WAITING } from '#contract/limits.ts';
import { test as base } from '#test/harness/api-test.ts';
import { servePicture } from './serve.ts';

/** Stands in for the drawing process. It writes down each title, and three of its pictures fill the cache. */
const WORKER = `
  const { appendFileSync, readFileSync } = require('node:fs');
  const { title } = require('node:v8').deserialize(readFileSync(0)).picture;
  appendFileSync(__dirname + '/drawn', title + ' ');
  if (title === 'crash') process.exit(1);
  process.send(Buffer.alloc(${LINK_PICTURE_CACHE_BYTES / 3}), () => process.disconnect());
`;

const test = base.extend({
  pictures: async ({ start }, use) => {
    const workerFolder = mkdtempSync(join(tmpdir(), 'bientot-test-'));
    writeFileSync(join(workerFolder, 'picture-worker.js'), WORKER);
    const { ctx } = await start({}, { workerFolder });
    await use({
      ask: (title, owner = 'ana') => servePicture(ctx, owner, { title }),
      drawn: () => readFileSync(join(workerFolder, 'drawn'), 'utf8').trim().split(' '),
    });
    rmSync(workerFolder, { recursive: true });
  },
});

test('a picture is drawn once, and a full cache drops the one that was asked for longest ago', async ({ pictures }) => {
  await Promise.all([pictures.ask('a'), pictures.ask('a')]);
  for (const title of 'bcadab') await pictures.ask(title);
  expect(pictures.drawn()).toEqual([...'abcdb']);
});

test('a failure is not kept, and holds up no other picture', async ({ pictures }) => {
  for (const _ of [1, 2]) await expect(pictures.ask('crash')).rejects.toThrow();
  await pictures.ask('a');
  expect(pictures.drawn()).toEqual(['crash', 'crash', 'a']);
});

test('one account’s many links have a bounded line, and another account does not wait behind it', async ({
  pictures,
}) => {
  const many = Array.from({ length: MAX_LINK_PICTURES_WAITING + 2 }, (_, count) => pictures.ask(`${count}`));
  const outcomes = await Promise.allSettled([...many, pictures.ask('other', 'ben')]);
  expect(outcomes.filter(({ status }) => status === 'rejected')).toMatchObject([{ reason: { code: 'not_ready' } }]);
  expect(pictures.drawn().indexOf('other')).toBeLessThan(3);
});
