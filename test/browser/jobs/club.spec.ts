import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { runCommand, startServerProcess } from '#test/harness/server-process.ts';
import { expectTexts, post } from '../support/chat.ts';
import { call, PASSWORD, test } from '../support/fixtures.ts';
import { job } from './job.ts';

const NEW_PASSWORD = 'lanterns over the bridge';

/** The club's server, with no keys and no mail, and a folder on another disk. */
const club = { server: undefined, safe: '' };

test.beforeEach(async () => {
  club.server = await startServerProcess();
  club.safe = mkdtempSync(join(tmpdir(), 'bientot-test-'));
});

test.afterEach(async () => {
  await club.server.stop();
  rmSync(club.safe, { recursive: true, force: true });
});

async function signUp(who, firstName, lastName) {
  await who.fill(who.field('auth.email'), `${firstName}@example.org`);
  await who.fill(who.field('auth.password'), PASSWORD);
  await who.press(who.button('auth.signup_action'));
  await who.fill(who.field('profile.first_name'), firstName);
  await who.fill(who.field('profile.last_name'), lastName);
  await who.press(who.button('common.continue'));
  await who.press(who.button('onboarding.skip'));
  await who.press(who.button('onboarding.finish'));
}

async function copyLink(who, label) {
  await who.press(who.button('invite.copy'));
  return who.field(label).inputValue();
}

/** Backs up beside the running server, loses its disk, and restores, as the commands' output says to. */
async function backUpAndRestore({ server, safe }) {
  const [file, keptKey, DATA_DIR] = ['club.backup', 'secret.key', 'data'].map((name) => join(safe, name));
  const contents = '2 accounts, 1 message';
  const backup = await runCommand(['backup', file], { DATA_DIR: server.dataDir });
  expect(backup.stdout).toContain(contents);
  copyFileSync(backup.stdout.match(/The key \((.+?)\)/)[1], keptKey);
  await server.stop();
  const restore = await runCommand(['restore', file], { DATA_DIR });
  expect(restore.stdout).toContain(contents);
  copyFileSync(keptKey, restore.stdout.match(/Put that one in (.+?), then/)[1]);
  return startServerProcess({ settings: { DATA_DIR, PORT: new URL(server.url).port } });
}

job(test, 'a club hosts it with no keys and no mail', async ({ sit }) => {
  const baseURL = club.server.url;
  const [ana, ben] = [await sit({ baseURL }), await sit({ baseURL })];
  await ana.page.goto(club.server.output().match(/become one: (\S+)/)[1]);
  await expect(ana.text('auth.becomes_admin')).toBeVisible();
  await signUp(ana, 'Ana', 'Roux');
  const inviteOnly = ana.page.getByRole('radio', { name: ana.t('admin.invite_only') });
  await ana.press(inviteOnly);
  const invitation = await copyLink(ana, 'invite.link');
  const signUpUninvited = () =>
    ben.page.request.post('/api/auth/register', { data: { email: 'zoe@example.org', password: PASSWORD } });
  await expect.poll(async () => (await call(ben.page, 'GET', '/api/instance')).isInviteOnly).toBe(true);
  expect((await signUpUninvited()).status()).toBe(403);

  await ben.page.goto(invitation);
  await ben.press(ben.link('landing.start').first());
  await signUp(ben, 'Ben', 'Okafor');
  await ben.press(ben.button('friends.add'));
  await expect.poll(() => call(ana.page, 'GET', '/api/friends')).toHaveLength(1);
  const [{ id: friendId }] = await call(ana.page, 'GET', '/api/friends');
  await post(ana.page, await call(ana.page, 'POST', '/api/conversations', { friendId }), 'Welcome to the club');

  await ana.press(ana.link('admin.users'));
  await ana.press(ana.button('users.reset_link'));
  const resetLink = await copyLink(ana, 'users.link');
  await ana.press(ana.button('common.close'));
  await ben.page.context().clearCookies();
  await ben.page.goto(resetLink);
  await ben.fill(ben.field('security.new_password'), NEW_PASSWORD);
  await ben.press(ben.button('recovery.reset'));
  await expect(ben.card('chores.title')).toBeVisible();

  club.server = await backUpAndRestore(club);
  expect(club.server.output()).not.toContain('no admin yet');
  for (const { page } of [ana, ben]) await page.reload();
  await expect(ana.card('admin.users').getByRole('listitem')).toContainText(['Ben Okafor', 'Ana Roux']);
  await ana.look();
  await ben.press(ben.card('chores.title').getByRole('link'));
  await expectTexts(ben.page, ['Welcome to the club']);
  await ben.look();
  expect((await signUpUninvited()).status()).toBe(403);
  await call(ben.page, 'POST', '/api/auth/login', { email: 'ben@example.org', password: NEW_PASSWORD });
  expect([ana.taps, ben.taps]).toEqual([14, 13]);
});
