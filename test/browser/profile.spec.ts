import { expect } from '@playwright/test';
import { encode } from 'uqr';
import { phonePhoto } from '#test/harness/images.ts';
import { call, join, PASSWORD, test } from './support/fixtures.ts';
import { button, card, goToTab, link, openRow, recordRequests, toast } from './support/steps.ts';

test.beforeEach(async ({ page }) => {
  await join(page);
  await page.goto('/profile');
});

test('the profile is one screen of a phone, and each of its rows leads to a page with a way back', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(link(page, 'Terms of service')).toBeInViewport({ ratio: 1 });
  await expect(link(page, /^Admin/)).toBeHidden();
  for (const name of [
    'Appearance',
    'Language and time',
    'Notification preferences',
    'Privacy',
    'Account and security',
    'Feedback',
  ]) {
    await link(page, new RegExp(`^${name}`))
      .first()
      .click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
    await link(page, 'Back').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Profile');
  }
});

test('the fields are trimmed and saved, and a failure keeps what was typed', async ({ page }) => {
  await link(page, /Edit my profile/).click();
  const typed = { 'First name': ' Anaïs ', City: 'Lyon', Country: 'France' };
  for (const [label, text] of Object.entries(typed)) await page.getByLabel(label).fill(text);
  await page.route('**/api/profile', (route) => route.fulfill({ status: 400 }), { times: 1 });
  await button(page, 'Save').click();
  await expect(toast(page)).toHaveText('Failed to update profileYour profile wasn’t saved. Please try again.');
  await button(page, 'Save').click();
  await expect(toast(page)).toHaveText('Profile saved');
  await page.reload();
  for (const [label, text] of Object.entries(typed)) await expect(page.getByLabel(label)).toHaveValue(text.trim());
});

test('a picture must be a real image under 3 MB, and can be removed', async ({ page }) => {
  const uploads = recordRequests(page, '/api/profile/picture');
  await link(page, /Edit my profile/).click();
  const about = page.getByRole('main');
  const choose = (buffer) =>
    page.getByLabel('Choose a picture').setInputFiles({ name: 'me.jpg', mimeType: 'image/jpeg', buffer });
  await choose(Buffer.alloc(3 * 1024 * 1024));
  await expect(about.getByRole('alert')).toContainText('Please select an image smaller than 3MB');
  expect(uploads).toEqual([]);
  await choose(Buffer.from('only text'));
  await expect(about.getByRole('alert')).toContainText('Failed to upload imageThis file isn’t a readable image');
  await choose(await phonePhoto());
  await expect.poll(() => about.locator('img').evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await expect(about.getByRole('alert')).toBeHidden();
  await button(about, 'Remove').click();
  await expect(about.locator('img')).toHaveCount(0);
});

test('the QR code holds the invite link', async ({ page }) => {
  const { data } = encode((await call(page, 'GET', '/api/invite-link')).url, { border: 4 });
  await button(page, 'Your QR code').click();
  const drawn = await page
    .getByRole('img', { name: 'Your QR code' })
    .locator('path')
    .evaluate(
      (path, rows) => rows.map((row, y) => row.map((_, x) => path.isPointInFill(new DOMPoint(x + 0.5, y + 0.5)))),
      data,
    );
  expect(drawn).toEqual(data);
});

test('the week start and the clock change the calendar', async ({ page }) => {
  await link(page, /^Language and time/).click();
  await page.getByRole('radio', { name: 'Sunday' }).click();
  await page.getByRole('radio', { name: '12-hour' }).click();
  await goToTab(page, 'Calendar');
  await expect(page.getByRole('main')).toContainText(/Sun.*Mon.*Tue.*Wed.*Thu.*Fri.*Sat/);
  await expect(page.getByRole('main')).toContainText(/11:00\spm/);
});

test('settings fall back as specified', async ({ page }) => {
  await link(page, /^Appearance/).click();
  const html = page.locator('html');
  await expect(page.getByRole('radio', { name: 'Black & White' })).toBeChecked();
  await call(page, 'PUT', '/api/user/settings', { backgroundTheme: 'cosmic', darkMode: 'true' });
  await page.reload();
  await expect(page.getByRole('radio', { name: 'Cosmic Night' })).toBeChecked();
  await expect(html).toHaveAttribute('data-mode', 'dark');
  await call(page, 'PUT', '/api/user/settings', { backgroundTheme: 'odd', darkMode: 'yes', language: 'fRENCH' });
  await page.reload();
  await expect(page.getByRole('radio', { name: 'Tout blanc' })).toBeChecked();
  await expect(html).toHaveAttribute('data-mode', 'light');
});

test('changing the password names each mistake beside its field', async ({ page }) => {
  await link(page, /^Account and security/).click();
  const form = await openRow(page, 'Change password');
  const fields = ['Current password', 'New password', 'Confirm new password'].map((label) =>
    form.getByLabel(label, { exact: true }),
  );
  const submit = async (...texts) => {
    for (const [index, text] of texts.entries()) await fields[index].fill(text);
    await button(form, 'Change password').click();
  };
  const next = 'another unusual phrase';
  await submit(PASSWORD, next, 'something else');
  await expect(fields[2]).toHaveAccessibleDescription(/don’t match/);
  await submit('not the right one', next, next);
  await expect(fields[0]).toHaveAccessibleDescription(/isn’t your current password/);
  await submit(PASSWORD);
  await expect(toast(page)).toContainText('Password changed');
  const { email } = await call(page, 'GET', '/api/auth/user');
  await call(page, 'POST', '/api/auth/login', { email, password: next });
});

test('without mail the address changes at once, and another device is signed out from here', async ({
  page,
  otherBrowser,
}) => {
  const { email } = await call(page, 'GET', '/api/auth/user');
  const phone = await otherBrowser();
  await call(phone, 'POST', '/api/auth/login', { email, password: PASSWORD });
  await link(page, /^Account and security/).click();
  const form = await openRow(page, 'E-mail address');
  await form.getByLabel('New e-mail').fill(`new.${email}`);
  await form.getByLabel('Current password').fill(PASSWORD);
  await button(form, 'Change e-mail').click();
  await expect(button(page, `E-mail address new.${email}`)).toBeVisible();

  const devices = card(page, 'Signed-in devices');
  await button(devices, 'Sign out').click();
  await expect(devices.getByRole('listitem')).toHaveText([/This device/]);
  await expect.poll(async () => (await phone.request.get('/api/auth/user')).status()).toBe(401);
});

for (const [language, word, otherWord, open, confirm, done] of [
  ['English', 'DELETE', 'SUPPRESSION', 'Delete my account', 'Delete for good', 'Your account is deleted'],
  ['French', 'SUPPRESSION', 'DELETE', 'Supprimer mon compte', 'Tout supprimer', 'Ton compte est supprimé'],
]) {
  test(`deleting the account takes the word ${word} in ${language}`, async ({ page }) => {
    const { email } = await call(page, 'GET', '/api/auth/user');
    await call(page, 'PUT', '/api/user/settings', { language });
    await page.goto('/profile/account');
    await button(page, open).click();
    await page.getByRole('textbox', { name: word }).fill(otherWord);
    await expect(button(page, confirm)).toBeDisabled();
    await page.getByRole('textbox', { name: word }).fill(word);
    await button(page, confirm).click();
    await expect(toast(page)).toHaveText(done);
    await expect(page).toHaveURL('/');
    expect(await page.evaluate(() => localStorage.getItem('bientot.signedIn'))).toBeNull();
    expect((await page.request.post('/api/auth/login', { data: { email, password: PASSWORD } })).status()).toBe(401);
  });
}
