import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { phonePhoto } from '#test/harness/images.ts';
import { checkAccessibility } from './support/accessibility.ts';
import { grantAdmin, test as onOwnServer } from './support/admin.ts';
import { post, test } from './support/chat.ts';
import { call } from './support/fixtures.ts';
import { host } from './support/plans.ts';
import { button, link, toast } from './support/steps.ts';

const dialog = (page) => page.getByRole('alertdialog');
const planRow = (page, title) => dialog(page).getByRole('listitem').filter({ hasText: title });
const answer = (page, { id }, status) => call(page, 'PUT', `/api/events/${id}/rsvp`, { status });

async function openDeletion(page) {
  await page.goto('/profile/account');
  await button(page, 'Delete my account').click();
}

async function confirmDeletion(page) {
  await page.getByRole('textbox', { name: 'DELETE' }).fill('DELETE');
  await button(page, 'Delete for good').click();
}

test('a leaving host reads what becomes of each plan, chooses, and that is what happens', async ({
  page,
  benPage,
  ben,
  chat: _,
}) => {
  const plans = [];
  for (const title of ['Dinner', 'Picnic', 'Cinema', 'Brunch'])
    plans.push(await host(page, { title, location: `Place of ${title}`, inviteeIds: [ben.id] }));
  for (const plan of plans.slice(0, 3)) await answer(benPage, plan, 'accepted');
  await openDeletion(page);

  await expect(planRow(page, 'Dinner')).toContainText('Ben accepted, becomes the host and is told');
  await expect(planRow(page, 'Dinner')).toContainText('Will be erased: Place of Dinner');
  await expect(planRow(page, 'Brunch')).toContainText('No member who accepted can take over, so it is called off');
  await planRow(page, 'Picnic').getByRole('switch').check();
  await expect(planRow(page, 'Picnic')).toContainText('Will stay for all in the plan to see: Place of Picnic');
  await planRow(page, 'Cinema').getByRole('combobox').selectOption('Call it off');
  await expect(dialog(page)).toContainText('Handed over: 2. Called off: 2.');
  await checkAccessibility(page);

  await benPage.goto('/notifications');
  await confirmDeletion(page);
  await expect(toast(page)).toHaveText('Your account is deleted');
  await expect(benPage.getByText('and it is now yours')).toHaveCount(2);
  await expect(benPage.getByText('is called off. Its host has left')).toHaveCount(2);
  const left = await call(benPage, 'GET', '/api/events');
  expect(left.map(({ title, location, isHost }) => [title, location, isHost]).sort()).toEqual([
    ['Dinner', '', true],
    ['Picnic', 'Place of Picnic', true],
  ]);
});

test('the open dialog follows an heir who drops out', async ({ page, benPage, ben, chat: _ }) => {
  const dinner = await host(page, { inviteeIds: [ben.id] });
  await answer(benPage, dinner, 'accepted');
  await openDeletion(page);
  await expect(planRow(page, 'Dinner')).toContainText('becomes the host');
  await answer(benPage, dinner, 'declined');
  await expect(planRow(page, 'Dinner')).toContainText('so it is called off');
});

test('a deletion whose reply is lost still ends as done', async ({ page, ana: _ }) => {
  await openDeletion(page);
  await page.route('**/api/account', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await confirmDeletion(page);
  await expect(toast(page)).toHaveText('Your account is deleted');
});

test('a deleted person’s request leaves the screen', async ({ page, ana, benPage, ben }) => {
  await call(benPage, 'POST', '/api/friend-requests', { userId: ana.id });
  await page.goto('/friends');
  await expect(page.getByText(ben.lastName)).toBeVisible();
  await call(benPage, 'DELETE', '/api/account', { confirmation: 'DELETE' });
  await expect(page.getByText(ben.lastName)).toHaveCount(0);
});

onOwnServer('the only admin is warned, until there is another', async ({ page, ana, ben, ownServer }) => {
  await grantAdmin(ownServer, ana);
  await openDeletion(page);
  await expect(dialog(page)).toContainText('You are the only admin');
  await expect(link(dialog(page), 'Name another admin')).toHaveAttribute('href', '/admin/users');
  await call(page, 'PUT', `/api/admin/users/${ben.id}`, { isAdmin: true });
  await expect(dialog(page)).not.toContainText('You are the only admin');
});

onOwnServer(
  'an admin still reads a report after the reported account is deleted',
  async ({ page, benPage, ana, ben, chat, ownServer }) => {
    await grantAdmin(ownServer, ana);
    const message = { conversationId: chat.id, seq: (await post(benPage, chat, 'Something vile')).seq };
    await call(page, 'POST', '/api/reports', { userId: ben.id, reason: 'harassment', message });
    await page.goto('/admin/reports');
    await expect(link(page, 'Manage the account')).toBeVisible();
    await call(benPage, 'DELETE', '/api/account', { confirmation: 'DELETE' });
    await expect(page.getByText('This account has been deleted. The report is kept until')).toBeVisible();
    await expect(page.getByRole('heading', { name: ben.lastName })).toContainText(ben.username);
    await expect(page.getByText('Something vile')).toBeVisible();
    await expect(link(page, 'Manage the account')).toHaveCount(0);
  },
);

test('the archive opens from a disk once the account is gone, with its photos', async ({ page, ben, chat }, {
  outputDir,
}) => {
  const upload = { data: await phonePhoto(), headers: { 'content-type': 'image/jpeg' } };
  const { id: photoId } = await (await page.request.post('/api/images', upload)).json();
  await call(page, 'POST', `/api/conversations/${chat.id}/messages`, {
    clientId: 'one',
    content: '<b>Hi</b>',
    photoId,
  });
  await page.goto('/privacy/data');
  const [download] = await Promise.all([page.waitForEvent('download'), link(page, 'Download my archive').click()]);
  for (const [name, bytes] of Object.entries(unzipSync(await readFile(await download.path())))) {
    await mkdir(dirname(`${outputDir}/${name}`), { recursive: true });
    await writeFile(`${outputDir}/${name}`, bytes);
  }
  await page.goto('about:blank');
  await call(page, 'DELETE', '/api/account', { confirmation: 'DELETE' });

  await page.goto(pathToFileURL(`${outputDir}/index.html`).href);
  await page.getByRole('link', { name: 'Messages that you wrote' }).click();
  await page.getByText(ben.lastName).click();
  await expect(page.getByText('<b>Hi</b>')).toBeVisible();
  await expect(page.getByRole('img', { name: 'Photo' })).toHaveJSProperty('naturalWidth', 20);
});
