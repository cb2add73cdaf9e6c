import { expect } from '@playwright/test';
import { test } from './support/chat.ts';
import { withoutSnapshots } from './support/device.ts';
import { call } from './support/fixtures.ts';
import { button, card } from './support/steps.ts';

const failWrites = (page, url) =>
  page.route(url, (route) => (route.request().method() === 'GET' ? route.continue() : route.fulfill({ status: 400 })));

test('a read that cannot reach the server says "Network error"', async ({ page, ana: _ }) => {
  await withoutSnapshots(page);
  await page.route('**/api/account/devices', (route) => route.abort());
  await page.goto('/profile/account');
  await expect(page.getByRole('alert')).toContainText('Network error');
});

test('a read that is refused says "Unauthorized access"', async ({ page, ana: _ }) => {
  await withoutSnapshots(page);
  await page.route('**/api/account/devices', (route) => route.fulfill({ status: 403 }));
  await page.goto('/profile/account');
  await expect(page.getByRole('alert')).toContainText('Unauthorized access');
});

test('a visitor on a private page is asked to log in', async ({ page }) => {
  await page.route('**/api/login?*', (route) => route.fulfill({ status: 204 }));
  await page.goto('/friends');
  await expect(page.getByText('Please log in to access this page')).toBeVisible();
});

test('a group that cannot be created or deleted says so', async ({ page, ben, chat: _ }) => {
  const group = await call(page, 'POST', '/api/groups', { name: 'Hikers', memberIds: [ben.id] });
  await failWrites(page, '**/api/groups{,/*}');
  await page.goto(`/messages/group/${group.id}`);
  await button(page, 'Group details').click();
  await button(page, 'Delete group').click();
  await button(page.getByRole('alertdialog'), 'Delete group').click();
  await expect(page.getByText('Failed to delete group').first()).toBeVisible();
  await page.goto('/messages');
  await button(page, 'New chat').first().click();
  await button(page, 'New group').click();
  await page.getByLabel('Group name').fill('Cooks');
  await page.getByRole('checkbox', { name: 'Ben' }).click();
  await button(page, 'Create group').click();
  await expect(page.getByText('Failed to create group').first()).toBeVisible();
});

test('past plans that cannot be read say so, and can be asked for again', async ({ page, ana: _ }) => {
  await withoutSnapshots(page);
  await page.route('**/api/events?from=*', (route) => route.fulfill({ status: 400 }));
  await page.goto('/events');
  const failure = card(page, 'Past').getByRole('alert');
  await expect(failure).toBeVisible();
  await page.unrouteAll();
  await failure.getByRole('button').click();
  await expect(card(page, 'Past')).toBeHidden();
});
