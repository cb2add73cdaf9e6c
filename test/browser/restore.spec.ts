import { mkdirSync } from 'node:fs';
import { expect } from '@playwright/test';
import { runCommand, startServerProcess } from '#test/harness/server-process.ts';
import { test as base, expectTexts, post, write } from './support/chat.ts';
import { storedCopies } from './support/device.ts';
import { call, PASSWORD } from './support/fixtures.ts';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from this pattern
  own: async ({}, use) => {
    const own = { server: await startServerProcess() };
    await use(own);
    await own.server.stop();
  },
  baseURL: ({ own }, use) => use(own.server.url),
});

test('after a backup is restored, a chat drops its copy and shows what the server has', async ({
  page,
  own,
  ana,
  ben,
  benPage,
  chat,
}, { outputDir }) => {
  const [backup, restored] = [`${outputDir}/backup`, `${outputDir}/restored`];
  mkdirSync(restored, { recursive: true });
  await post(benPage, chat, 'Backed up');
  expect(await runCommand(['backup', backup], { DATA_DIR: own.server.dataDir })).toMatchObject({ status: 0 });
  for (const text of ['Gone 1', 'Gone 2']) await post(benPage, chat, text);
  await page.goto(`/messages/${ben.id}`);
  await expectTexts(page, ['Backed up', 'Gone 1', 'Gone 2']);
  await expect.poll(() => storedCopies(page)).toContain('Gone 2');
  await page.goto('about:blank');

  const PORT = new URL(own.server.url).port;
  await own.server.stop();
  expect(await runCommand(['restore', backup], { DATA_DIR: restored })).toMatchObject({ status: 0 });
  own.server = await startServerProcess({ settings: { PORT, DATA_DIR: restored } });
  await call(page, 'POST', '/api/auth/login', { email: ana.email, password: PASSWORD });
  await call(benPage, 'POST', '/api/auth/login', { email: ben.email, password: PASSWORD });
  await post(benPage, chat, 'New');
  await page.goto('/messages');
  await page.getByRole('link', { name: /Ben/ }).first().click();
  await expectTexts(page, ['Backed up', 'New']);
  await write(page, 'Mine');
  await expectTexts(page, ['Backed up', 'New', 'Mine']);
  expect(await storedCopies(page)).not.toContain('Gone');
});
