import { expect } from '@playwright/test';
import { startServerProcess } from '#test/harness/server-process.ts';
import { checkAccessibility } from './support/accessibility.ts';
import { call, cookieDays, join, PASSWORD, unique } from './support/fixtures.ts';
import { addAuthenticator, withoutPasskeys } from './support/passkeys.ts';
import { doubleTap, inDoubt, tapWrites } from './support/saving.ts';
import { test } from './support/services.ts';
import { button, card, link, openRow, recordRequests, submitCredentials, toast } from './support/steps.ts';

const NEW_PASSWORD = 'a picnic by the canal';

const dialog = (page) => page.getByRole('dialog');
const question = (page) => page.getByRole('alertdialog');
const rows = (page) => card(page, 'Passkeys').getByRole('listitem');
const signatures = async (device) => (await device.passkeys())[0].signCount;

async function typeAddress(page, email = `${unique('tom')}@example.com`) {
  await page.getByLabel('E-mail').fill(email);
  await button(page, 'Use a passkey instead').click();
  return email;
}

async function signUp(page) {
  const device = await addAuthenticator(page);
  await page.goto('/signup');
  const email = await typeAddress(page);
  await expect(page.getByLabel('First name')).toBeVisible();
  await call(page, 'PUT', '/api/profile', { firstName: 'Tom', lastName: 'Test', username: unique('tom') });
  await page.goto('/profile/account');
  return { device, email };
}

/** The page is left first. An open one would go to the sign-in by itself, where the autofill would sign it in again. */
async function signOut(page) {
  await page.goto('about:blank');
  await call(page, 'POST', '/api/auth/logout');
}

async function add(page) {
  await button(page, 'Add a passkey').click();
  await button(page, 'Create a passkey').click();
  await expect(dialog(page)).toBeHidden();
}

async function choosePassword(page, action) {
  await page.getByLabel('New password', { exact: true }).fill(NEW_PASSWORD);
  await page.getByLabel('Confirm new password').fill(NEW_PASSWORD);
  await button(dialog(page), action).click();
}

/** The virtual authenticator would answer the autofill at once, before the button could be pressed. */
const withoutAutofill = (page) =>
  page.addInitScript(() => Object.assign(PublicKeyCredential, { isConditionalMediationAvailable: async () => false }));

test('a newcomer signs up with a passkey, and comes back by the autofill and by the button', async ({ page }) => {
  const { email } = await signUp(page);
  await expect(rows(page)).toHaveText([/Chrome · Linux.*Added .*Not used yet/]);
  await signOut(page);
  await page.goto('/login?redirect_after=/friends');
  await expect(page).toHaveURL('/friends');

  await signOut(page);
  await withoutAutofill(page);
  await page.goto('/login?redirect_after=/profile/account');
  await expect(page.getByLabel('E-mail')).toHaveAttribute('autocomplete', /webauthn$/);
  await button(page, 'Sign in with a passkey').click();
  await expect(rows(page)).toHaveText([/Last used now/]);
  expect(await call(page, 'GET', '/api/auth/user')).toMatchObject({ email, hasPassword: false });
  expect(await cookieDays(page)).toBeCloseTo(30, 1);
});

test('the button takes over from a waiting autofill, and a cancelled prompt is no error', async ({ page }) => {
  const { device } = await signUp(page);
  await signOut(page);
  await device.approves(false);
  await page.addInitScript(() => {
    const get = navigator.credentials.get.bind(navigator.credentials);
    window.prompts = [];
    navigator.credentials.get = (options) => window.prompts.push(options.mediation ?? 'modal') && get(options);
  });
  const prompts = () => page.evaluate(() => window.prompts);
  await page.goto('/login');
  await expect.poll(prompts).toEqual(['conditional']);
  await device.recognises(false);
  await device.approves(true);
  await button(page, 'Sign in with a passkey').click();
  await expect.poll(prompts).toEqual(['conditional', 'modal', 'conditional']);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await device.recognises(true);
  await button(page, 'Sign in with a passkey').click();
  await expect(page).toHaveURL('/');
});

test('a taken address is refused before the device makes a passkey', async ({ page, otherBrowser }) => {
  const { email } = await join(await otherBrowser());
  const device = await addAuthenticator(page);
  await page.goto('/signup');
  await typeAddress(page, email);
  await expect(page.getByLabel('E-mail')).toHaveAttribute('aria-invalid', 'true');
  expect(await device.passkeys()).toEqual([]);
});

for (const lost of ['request', 'reply']) {
  test(`a sign-up whose ${lost} is lost ends with one account and one passkey`, async ({ page, request }) => {
    const device = await addAuthenticator(page);
    await page.route(
      '**/api/auth/passkey/register',
      async (route) => {
        // Another client carries the request, so that the cookie is lost with the reply.
        if (lost === 'reply') await request.post(route.request().url(), { data: route.request().postDataJSON() });
        await route.abort();
      },
      { times: 1 },
    );
    await page.goto('/signup');
    await typeAddress(page);
    await expect(page.getByLabel('First name')).toBeVisible();
    expect(await device.passkeys()).toHaveLength(1);
    expect(await call(page, 'GET', '/api/account/passkeys')).toHaveLength(1);
  });
}

test('someone with only a passkey can’t remove it, until they have set a password with it', async ({ page }) => {
  const { device, email } = await signUp(page);
  await openRow(page, 'Chrome');
  await expect(dialog(page)).toContainText('This is your only way to sign in');
  await expect(button(page, 'Remove this passkey')).toHaveCount(0);
  await page.getByLabel('Name').fill('My phone');
  await button(page, 'Save').click();

  await openRow(page, 'Set a password');
  await device.recognises(false);
  await choosePassword(page, 'Set a password');
  await expect(button(dialog(page), 'Set a password')).toBeEnabled();
  expect((await call(page, 'GET', '/api/auth/user')).hasPassword).toBe(false);
  await device.recognises(true);
  const before = await signatures(device);
  await choosePassword(page, 'Set a password');
  await expect(toast(page)).toContainText('Password changed');
  expect(await signatures(device)).toBe(before + 1);

  await openRow(page, 'My phone');
  await checkAccessibility(page);
  await button(page, 'Remove this passkey').click();
  await button(question(page), 'Remove').click();
  await expect(rows(page)).toHaveCount(0);
  await expect(page).toHaveURL('/profile/account');
  await call(page, 'POST', '/api/auth/login', { email, password: NEW_PASSWORD });
});

test('Home offers a passkey once after a sign-up with a password, and it then mends a forgotten one', async ({
  page,
}) => {
  await addAuthenticator(page);
  const { email } = await join(page);
  await page.goto('/');
  await link(card(page, 'To do'), 'Sign in faster with a passkey').click();
  await expect(button(page, 'Create a passkey')).toBeEnabled();
  await expect(page.getByLabel('Current password')).toHaveCount(0);
  await checkAccessibility(page);
  await button(page, 'Create a passkey').click();
  await expect(rows(page)).toHaveCount(1);

  await button(page, 'Add a passkey').click();
  await button(page, 'Create a passkey').click();
  await expect(dialog(page).getByRole('alert')).toHaveText('This device already has a passkey for your account.');

  await signOut(page);
  await page.goto('/forgot-password');
  await button(page, 'Sign in with a passkey').click();
  await openRow(page, 'Change password');
  await expect(dialog(page)).toContainText('Your passkey confirms it’s you.');
  await choosePassword(page, 'Change password');
  await expect(toast(page)).toContainText('Password changed');
  await call(page, 'POST', '/api/auth/login', { email, password: NEW_PASSWORD });
});

test('a new passkey whose reply is lost is sent again, and stored once', async ({ page }) => {
  const device = await addAuthenticator(page);
  await join(page);
  await page.goto('/profile/account');
  const line = await tapWrites(page, /account\/passkeys$/);
  line.fate = 'lose reply';
  await button(page, 'Add a passkey').click();
  await doubleTap(page, button(page, 'Create a passkey'));
  await expect(inDoubt(page)).toBeVisible();
  line.fate = 'pass';
  await button(page, 'Create a passkey').click();
  await expect(toast(page)).toContainText('Passkey added');
  await expect(rows(page)).toHaveCount(1);
  expect(await device.passkeys()).toHaveLength(1);
});

test('an offer that was turned down is not made again', async ({ page }) => {
  await join(page);
  await page.goto('/');
  await link(page, 'Sign in faster with a passkey').click();
  await button(page, 'Not now').click();
  await expect.poll(() => call(page, 'GET', '/api/user/settings')).toMatchObject({ isPasskeyOffered: false });
  await page.goto('/');
  await expect(page.getByRole('heading', { name: 'Hello, Ana' })).toBeVisible();
  await expect(card(page, 'To do')).toHaveCount(0);
});

test('the password confirms in place of a passkey that was lost', async ({ page }) => {
  const device = await addAuthenticator(page);
  await join(page);
  await page.goto('/profile/account');
  await add(page);
  await device.unplug();
  await openRow(page, 'Chrome');
  await button(page, 'Remove this passkey').click();
  await button(page, 'Use my password').click();
  await page.getByLabel('Current password').fill('not the right one');
  await button(question(page), 'Remove').click();
  await expect(page.getByLabel('Current password')).toHaveAttribute('aria-invalid', 'true');
  await page.getByLabel('Current password').fill(PASSWORD);
  await button(question(page), 'Remove').click();
  await expect(rows(page)).toHaveCount(0);
});

test('a passkey confirms a new address', async ({ page }) => {
  const { device } = await signUp(page);
  const before = await signatures(device);
  await openRow(page, 'E-mail address');
  await page.getByLabel('New e-mail').fill(`${unique('new')}@example.com`);
  await button(page, 'Change e-mail').click();
  await expect(dialog(page)).toContainText('Open the link sent to');
  expect(await signatures(device)).toBe(before + 1);
});

test('a passkey confirms linking a provider, and is a way in once that is unlinked', async ({ page, server }) => {
  await signUp(page);
  server.oidc.visitor.claims.sub = unique('sub');
  await button(page, 'Link').click();
  await button(question(page), 'Link').click();
  await expect(toast(page)).toContainText('You can now sign in with Club');
  await button(page, 'Unlink').click();
  await expect(card(page, 'Other ways to sign in')).toContainText('Not linked');
});

test('adding one asks for the password when the session did not begin with it', async ({ page, server }) => {
  await addAuthenticator(page);
  await join(page);
  server.oidc.visitor.claims.sub = unique('sub');
  await page.goto('/profile/account');
  await link(page, 'Link').click();
  await expect(button(page, 'Unlink')).toBeVisible();
  await signOut(page);
  await page.goto('/login?redirect_after=/profile/account');
  await link(page, 'Continue with Club').click();
  await button(page, 'Add a passkey').click();
  await page.getByLabel('Current password').fill(PASSWORD);
  await button(page, 'Create a passkey').click();
  await expect(rows(page)).toHaveCount(1);
});

test('the sign-up page fetches the library at the first touch, and not before', async ({ page }) => {
  const scripts = recordRequests(page, '/assets/');
  const hasLibrary = async () => {
    const texts = await Promise.all(scripts.map(async (path) => (await page.request.get(path)).text()));
    return texts.some((text) => text.includes('ERROR_CEREMONY_ABORTED'));
  };
  await page.goto('/signup');
  await expect(button(page, 'Use a passkey instead')).toBeEnabled();
  expect(await hasLibrary()).toBe(false);
  await page.getByLabel('E-mail').click();
  await expect.poll(hasLibrary).toBe(true);
});

test.describe('nothing offers a passkey', () => {
  async function expectNoOffer(page, origin) {
    const offers = page.getByText(/passkey/i).filter({ visible: true });
    // Without its scripts, the page stays as the server drew it. If that showed a button, the page would later shift.
    await page.route('**/assets/*.js', (route) => route.abort());
    await page.goto(`${origin}/login`, { waitUntil: 'load' });
    await expect(page.locator('#drawing').getByLabel('E-mail')).toBeVisible();
    await expect(offers).toHaveCount(0);
    await page.goto('about:blank');
    await page.unroute('**/assets/*.js');
    for (const path of ['/forgot-password', '/login', '/signup']) {
      await page.goto(origin + path);
      await expect(offers).toHaveCount(0);
    }
    await submitCredentials(page, 'Create account', `${unique('ana')}@example.com`, PASSWORD);
    await expect(page.getByLabel('First name')).toBeVisible();
    await call(page, 'PUT', `${origin}/api/profile`, { firstName: 'Ana', lastName: 'Test', username: unique('ana') });
    for (const [path, text] of [
      ['/', 'Hello, Ana'],
      ['/profile/account', 'This device'],
    ]) {
      await page.goto(origin + path);
      await expect(page.getByText(text)).toBeVisible();
      await expect(offers).toHaveCount(0);
    }
  }

  test('in a browser that has none', async ({ page, server }) => {
    await withoutPasskeys(page);
    await expectNoOffer(page, server.url);
  });

  test('on a group’s link, where the server has already drawn the form with a password', async ({
    page,
    otherBrowser,
  }) => {
    const ana = await otherBrowser();
    await join(ana);
    const group = await call(ana, 'POST', '/api/groups', { name: 'Flat', withLink: true });
    await withoutPasskeys(page);
    let sendScripts = () => {};
    const scriptsMayCome = new Promise<void>((resolve) => {
      sendScripts = resolve;
    });
    await page.route('**/assets/*.js', (route) => scriptsMayCome.then(() => route.continue()));
    await page.goto(`/j/${group.link.token}`, { waitUntil: 'domcontentloaded' });
    const submit = page.getByRole('button', { name: /^Join/ });
    await expect(submit).not.toContainText('passkey');
    await page.evaluate(() => document.fonts.ready);
    const drawn = await submit.boundingBox();
    sendScripts();
    await expect(submit).toBeEnabled();
    expect(await submit.boundingBox()).toEqual(drawn);
  });

  test('at an IP address', async ({ page }) => {
    const server = await startServerProcess();
    await expectNoOffer(page, server.url.replace('localhost', '127.0.0.1')).finally(server.stop);
  });
});
