// A return visit opens on stored copies, which may be older than what another device has saved since.
import { expect } from '@playwright/test';
import { storedCopies, waitForWorker } from './support/device.ts';
import { PASSWORD } from './support/fixtures.ts';
import { PHONE } from './support/polls.ts';
import { BEHIND_PROXY } from './support/proxy.ts';
import { test as base, expectStored, unsavedMark } from './support/saving.ts';
import { button, setTo } from './support/steps.ts';

const test = base.extend(BEHIND_PROXY);
test.use({ ...PHONE, serviceWorkers: 'allow' });

async function visit({ page, api, ana }, path, kept) {
  await api('POST', '/api/auth/login', { email: ana.email, password: PASSWORD, stayConnected: true });
  await page.goto(path);
  await waitForWorker(page);
  await expect.poll(() => storedCopies(page)).toContain(kept);
}

test('an edit begun on an old copy keeps what another device saved', async ({ page, context, line, world }) => {
  const { api } = world;
  await visit(world, '/profile/about', 'Ana');
  await page.close();
  await api('PUT', '/api/profile', { ...(await api('GET', '/api/auth/user')), city: 'Lyon' });

  line.set('hang');
  const tab = await context.newPage();
  await tab.goto('/profile/about');
  await tab.getByLabel('First name').fill('Anaïs');
  await expect(tab.getByLabel('City')).toHaveValue('');
  line.set('pass');
  await button(tab, 'Save').tap();
  const stored = () => api('GET', '/api/auth/user').then(({ firstName, city }) => [firstName, city]);
  await expectStored(stored, ['Anaïs', 'Lyon']);
  await expect(tab.getByLabel('City')).toHaveValue('Lyon');
});

test('a change that never arrived is not kept in the copy', async ({ page, context, line, world }) => {
  const pause = (tab) => tab.getByRole('switch', { name: 'Pause all sharing' });
  await visit(world, '/privacy', 'isPaused');
  line.set('hang');
  await setTo(pause(page), true);
  await expect(unsavedMark(page)).toBeVisible();
  await page.close();

  const tab = await context.newPage();
  await tab.goto('/privacy');
  await expect(pause(tab)).not.toBeChecked();
});
