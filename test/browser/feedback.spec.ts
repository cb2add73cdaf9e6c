import { expect } from '@playwright/test';
import { MAX_PHOTO_BYTES } from '#contract/limits.ts';
import { phonePhoto } from '#test/harness/images.ts';
import { grantAdmin } from './support/admin.ts';
import { test } from './support/chat.ts';
import { unique } from './support/fixtures.ts';
import { button, card, goToTab, setTo, toast } from './support/steps.ts';

const attach = (page, buffer, mimeType = 'image/jpeg') =>
  page.getByLabel('Add an image').setInputFiles({ name: 'shot.jpg', mimeType, buffer });
const image = (scope) => scope.getByRole('img', { name: 'Attached image' });

test('bad input is named, and what was typed stays', async ({ page, ana: _ }) => {
  await page.goto('/feedback');
  await page.getByLabel('Message', { exact: true }).fill('The week looks odd');
  await button(page, 'Send feedback').click();
  await expect(page.getByLabel('Title')).toHaveAccessibleDescription('This field is required.');

  for (const [buffer, type, reason] of [
    [Buffer.alloc(MAX_PHOTO_BYTES + 1), 'image/jpeg', 'smaller than 15 MB'],
    [Buffer.from('Plain text in disguise'), 'image/jpeg', 'isn’t a readable image'],
    [Buffer.from('%PDF-1.7'), 'application/pdf', 'Choose a photo, such as'],
    [(await phonePhoto()).subarray(0, 200), 'image/jpeg', 'isn’t a readable image'],
  ]) {
    await attach(page, buffer, type);
    await expect(page.getByRole('alert')).toHaveText(new RegExp(`^Failed to upload image.*${reason}`));
  }
  await attach(page, await phonePhoto());
  await expect(image(page)).toHaveJSProperty('naturalWidth', 20);
  await button(page, 'Remove the image').click();
  await expect(image(page)).toBeHidden();
  await expect(page.getByLabel('Message', { exact: true })).toHaveValue('The week looks odd');
});

test('feedback reaches an admin, whose status and reply come back', async ({ page, ana: _, benPage, ben, server }) => {
  const title = unique('<b>Idea</b> ');
  await page.goto('/feedback');
  await page.getByLabel('Title').fill(title);
  await page.getByLabel('Message', { exact: true }).fill('A yearly view');
  await attach(page, await phonePhoto());
  await button(page, 'Send feedback').click();
  await expect(card(page, 'What you sent')).toContainText(`${title}New`);
  await expect(page.getByLabel('Title')).toHaveValue('');

  await grantAdmin(server, ben);
  await benPage.goto('/admin/feedback?status=new');
  const entry = benPage.getByRole('listitem').filter({ hasText: title });
  await expect(image(entry)).toHaveJSProperty('naturalWidth', 20);
  await button(entry, 'Review').click();
  await setTo(benPage.getByRole('dialog').getByRole('radio', { name: 'Planned' }), true);
  await benPage.getByLabel('Reply').fill('Good idea');
  await button(benPage, 'Save').click();
  await expect(toast(benPage)).toHaveText('Reply sent');
  await expect(entry).toBeHidden();
  await setTo(benPage.getByRole('radio', { name: 'Planned' }), true);
  await expect(entry).toContainText('Good idea');

  await goToTab(page, 'Notifications');
  await card(page, 'Latest').getByRole('link', { name: 'The team replied' }).click();
  await expect(card(page, 'What you sent')).toContainText(/Planned.*Good idea/);
});
