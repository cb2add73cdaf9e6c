import { expect } from '@playwright/test';
import { makeAdmin } from '#test/harness/people.ts';
import { composer, sign, storedTexts, write } from './support/chat.ts';
import { call, join, PASSWORD, register } from './support/fixtures.ts';
import { dayIn } from './support/plans.ts';
import { evening, options, PHONE, yesTo } from './support/polls.ts';
import { complaints, doubleTap, expectStored, inDoubt, tapWrites, test, unsavedMark } from './support/saving.ts';
import { button, freezeClock, link, openRow, setTo, toast } from './support/steps.ts';

const SETTINGS = /user\/settings$/;
const toggle = (page, name) => page.getByRole('switch', { name });
const isPaused =
  ({ api }) =>
  async () =>
    (await api('GET', '/api/user/settings')).isPaused;

test.describe('a write that hangs', () => {
  test('holds up no other, and is shown as unsaved until it is saved', async ({ page, world }) => {
    const { api, ben } = world;
    const line = await tapWrites(page, SETTINGS);
    await page.goto('/privacy');
    line.fate = 'hang';
    await setTo(toggle(page, 'Send read receipts'), false);
    await expect.poll(() => line.held.length).toBe(1);
    line.fate = 'pass';
    await setTo((await openRow(page, 'Ben')).getByRole('radio', { name: 'Nothing' }), true);
    await button(page, 'Close').click();
    await setTo(toggle(page, 'Pause all sharing'), true);
    await expectStored(async () => (await api('GET', `/api/friends/${ben.id}`)).sharing, 'nothing');
    await expectStored(isPaused(world), true);
    await expect(unsavedMark(page)).toHaveText('1 change not saved yet');
    await expect(toggle(page, 'Send read receipts')).not.toBeChecked();

    const warning = page.waitForEvent('dialog');
    await page.close({ runBeforeUnload: true });
    expect((await warning).type()).toBe('beforeunload');
    await (await warning).dismiss();
    await line.release('pass');
    await expect(unsavedMark(page)).toBeHidden();
    expect((await api('GET', '/api/user/settings')).sendsReceipts).toBe(false);
  });

  test('is given up after its deadline and one retry, and can’t undo a later tap by arriving late', async ({
    page,
    world,
  }) => {
    await page.clock.install();
    const line = await tapWrites(page, SETTINGS);
    await world.api('PUT', '/api/user/settings', { isPaused: true });
    await page.goto('/privacy');
    line.fate = 'hang';
    await setTo(toggle(page, 'Pause all sharing'), false);
    await expect.poll(() => line.sent.length).toBe(1);
    await page.clock.runFor(10_000);
    await expect.poll(() => line.sent.length).toBe(2);
    await page.clock.runFor(10_000);
    await expect(inDoubt(page)).toBeVisible();
    await expect(toggle(page, 'Pause all sharing')).toBeChecked();
    expect(line.sent).toHaveLength(2);

    line.fate = 'pass';
    await setTo(toggle(page, 'Pause all sharing'), false);
    await setTo(toggle(page, 'Pause all sharing'), true);
    await expect.poll(() => line.sent.length).toBe(4);
    await line.sent[3].response();
    for (const late of line.sent.slice(0, 2)) expect((await page.request.fetch(late)).status()).toBe(409);
    expect(await isPaused(world)()).toBe(true);
  });

  test('is reported if it fails after its dialog was closed', async ({ page, world: _ }) => {
    const line = await tapWrites(page, /ranges$/);
    await page.goto(`/calendar?date=${dayIn(3)}`);
    await button(page, 'Time away').first().click();
    line.fate = 'hang';
    await button(page.getByRole('dialog'), 'Save').click();
    await expect(unsavedMark(page)).toBeVisible();
    await button(page.getByRole('dialog'), 'Close').click();
    for (const index of [0, 1]) {
      await expect.poll(() => line.held.length).toBe(index + 1);
      await line.held[index].abort();
    }
    await expect(toast(page)).toContainText('There was a problem with the form that you left');
    await expect(inDoubt(page)).toBeVisible();
  });

  test('goes to no other account after a sign-out', async ({ page, world: _ }) => {
    const line = await tapWrites(page, /preferences$/);
    await page.goto('/profile/notifications');
    line.fate = 'hang';
    for (const isOn of [false, true]) await setTo(toggle(page, 'Friend requests'), isOn);
    await link(page, 'Back').click();
    await button(page, 'Sign out').click();
    await expect(page.getByRole('alertdialog')).toContainText('2 changes that are not saved yet');
    await button(page, 'Sign out anyway').click();
    await expect(toast(page)).toContainText('signed out');
    await line.release('pass');
    await line.sent[0].response();
    await join(page, 'Dan');
    expect(line.sent).toHaveLength(1);
  });
});

test('two changes to one read that both fail are both undone, with no read to mend them', async ({
  page,
  world: _,
}) => {
  await page.goto('/privacy');
  const switches = ['Pause all sharing', 'Show my e-mail address'].map((name) => toggle(page, name));
  await expect(switches[0]).toBeVisible();
  const held = [];
  await page.route('**/api/user/settings', (route) => held.push(route));
  for (const one of switches) await setTo(one, true);
  const writes = () => held.filter((route) => route.request().method() === 'PUT');
  await expect.poll(() => writes().length).toBe(2);
  await writes()[0].fulfill({ status: 400 });
  await expect(switches[0]).not.toBeChecked();
  await expect(switches[1]).toBeChecked();
  await writes()[1].fulfill({ status: 400 });
  for (const one of switches) await expect(one).not.toBeChecked();
});

/** Each list gets two rows, whose buttons are in the same place. `make` is called for each of two strangers. */
const LISTS = {
  Accept: {
    path: '/friends',
    make: ({ ana }, other) => call(other, 'POST', '/api/friend-requests', { userId: ana.id }),
  },
  'Cancel request': {
    path: '/friends',
    make: ({ api }, _, { id }) => api('POST', '/api/friend-requests', { userId: id }),
  },
  Unblock: { path: '/privacy', make: ({ api }, _, { id }) => api('PUT', `/api/blocks/${id}`) },
};

for (const [device, screen] of Object.entries({ mouse: {}, finger: PHONE }))
  test.describe(`a double tap with a ${device}`, () => {
    test.use(screen);

    for (const [name, { path, make }] of Object.entries(LISTS))
      test(`on "${name}" leaves the next row alone`, async ({ page, world, caller }) => {
        for (const firstName of ['Chloé', 'Dan']) {
          const other = await caller();
          await make(world, other, await join(other, firstName));
        }
        const line = await tapWrites(page, /api\/(friend|blocks)/);
        await page.goto(path);
        await expect(button(page, name)).toHaveCount(2);
        await doubleTap(page, button(page, name).first());
        await expect(button(page, name)).toHaveCount(1);
        expect(line.sent).toHaveLength(1);
        await button(page, name).click();
        await expect(button(page, name)).toHaveCount(0);
      });

    test('on "Add" does not cancel the request', async ({ page, world, caller }) => {
      const { username } = await join(await caller(), 'Chloé');
      await page.goto('/friends');
      await page.getByLabel('Find someone').fill(username);
      await doubleTap(page, button(page, 'Add'));
      await expect(button(page, 'Cancel request').first()).toBeVisible();
      expect((await world.api('GET', '/api/friend-requests')).outgoing).toHaveLength(1);
    });

    test('on a button that asks leaves the question open', async ({ page, world: { api } }) => {
      const before = await api('GET', '/api/invite-link');
      await page.goto('/friends');
      await openRow(page, 'Invite friends');
      // The first time, the dialog's code is still to be fetched, so it would open after both taps.
      await button(page, 'Reset link').click();
      await button(page, 'Cancel').click();
      await doubleTap(page, button(page, 'Reset link'));
      await button(page.getByRole('alertdialog'), 'Cancel').click();
      expect(await api('GET', '/api/invite-link')).toEqual(before);
    });

    test('on "Send" sends once, with no error', async ({ page, world: { api, ben } }) => {
      const chat = await api('POST', '/api/conversations', { friendId: ben.id });
      await page.goto(`/messages/${ben.id}`);
      await composer(page).fill('Hello');
      await doubleTap(page, button(page, 'Send'));
      await expectStored(() => storedTexts(page, chat), ['Hello']);
      await expect(complaints(page)).toHaveCount(0);
    });

    test('on a vote does not take it back, while quick taps on its neighbours all count', async ({
      page,
      world: { api, ben },
    }) => {
      const { id: conversationId } = await api('POST', '/api/conversations', { friendId: ben.id });
      const { id } = await api('POST', '/api/polls', { title: 'When?', options: [evening(5)], conversationId });
      await page.goto(`/events/${id}`);
      // In my own row, a second tap is meant: it gives the next vote.
      await doubleTap(page, yesTo(page, 0));
      await expect(options(page)).toContainText('If need be');
      await page.goto(`/messages/${ben.id}`);
      const vote = (name) => button(options(page), name);
      await doubleTap(page, vote('No'));
      await expect(vote('No')).toHaveAttribute('aria-pressed', 'true');
      for (const name of ['Yes', 'If need be']) {
        // `force` taps at once, with no wait for whatever may cover the button.
        await vote(name).click({ force: true });
        await expect(vote(name)).toHaveAttribute('aria-pressed', 'true');
      }
    });

    test('on an arrow turns two pages', async ({ page, world: _ }) => {
      await page.goto(`/calendar?view=week&date=${dayIn(3)}`);
      await doubleTap(page, button(page, 'Next week'));
      await expect(page).toHaveURL(new RegExp(dayIn(17)));
    });
  });

test('Enter pressed twice sends a message once, with no error', async ({ page, world: { api, ben } }) => {
  await page.clock.install();
  const chat = await api('POST', '/api/conversations', { friendId: ben.id });
  await page.goto(`/messages/${ben.id}`);
  await composer(page).fill('Hello');
  await freezeClock(page);
  for (const _press of [1, 2]) await page.keyboard.press('Enter');
  await expectStored(() => storedTexts(page, chat), ['Hello']);
  await expect(complaints(page)).toHaveCount(0);
});

for (const trouble of ['a double tap', 'a lost reply'])
  test(`a password that is changed with ${trouble} shows no error`, async ({ page, world: { api, ana } }) => {
    const password = 'another long and odd phrase';
    await page.goto('/profile/account');
    const form = await openRow(page, 'Change password');
    await form.getByLabel('Current password').fill(PASSWORD);
    for (const label of ['New password', 'Confirm new password'])
      await form.getByLabel(label, { exact: true }).fill(password);
    if (trouble === 'a lost reply')
      await page.route('**/api/account/password', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await doubleTap(page, button(form, 'Change password'));
    await expect(toast(page)).toContainText('Password changed');
    await expect(complaints(page)).toHaveCount(0);
    await api('POST', '/api/auth/login', { email: ana.email, password });
  });

test('signing out names what is waiting, and staying keeps it', async ({ page, world: { api, ben } }) => {
  const chat = await api('POST', '/api/conversations', { friendId: ben.id });
  const line = await tapWrites(page, /(messages|settings)$/);
  line.fate = 'hang';
  await page.goto(`/messages/${ben.id}`);
  await write(page, 'On my way');
  await expect(sign(page, 'Sending')).toBeVisible();
  await composer(page).fill('And also');
  await page.getByRole('link', { name: 'Profile' }).click();
  await link(page, /^Appearance/).click();
  await setTo(toggle(page, 'Dark mode'), true);
  await link(page, 'Back').click();
  await button(page, 'Sign out').click();
  await expect(page.getByRole('alertdialog').getByRole('listitem')).toHaveText([
    '1 message that has not been sent',
    '1 draft',
    '1 change that is not saved yet',
  ]);
  await button(page, 'Stay signed in').click();
  await line.release('pass');
  await expectStored(() => storedTexts(page, chat), ['On my way']);
});

test('a name in another script gets a username, and a missing field is named', async ({ page }) => {
  await register(page);
  await page.goto('/');
  const [firstName, lastName, username] = ['First name', 'Last name', 'Username'].map((label) =>
    page.getByLabel(label),
  );
  await firstName.fill('李');
  await expect(username).toHaveValue(/^user\d+$/);
  await firstName.fill('Мария');
  await button(page, 'Continue').click();
  await expect(lastName).toHaveAccessibleDescription('This field is required.');
  await lastName.fill('Иванова');
  await expect(username).toHaveValue('mariya_ivanova');
  await button(page, 'Continue').click();
  await expectStored(async () => (await call(page, 'GET', '/api/auth/user')).username, 'mariya_ivanova');
});

test('an admin clears a reply by emptying it', async ({ page, world: { api, app, ana } }) => {
  await makeAdmin(app, ana);
  const { id } = await api('POST', '/api/feedback', { title: 'Themes', message: 'More, please' });
  await api('PUT', `/api/admin/feedback/${id}`, { reply: 'Oops' });
  await page.goto('/admin/feedback');
  await button(page, 'Review').click();
  await page.getByLabel('Reply').clear();
  await button(page, 'Save').click();
  await expectStored(async () => (await api('GET', '/api/feedback'))[0].reply, null);
});

test('quiet hours that end when they start can’t be saved, and the form says why', async ({ page, world: _ }) => {
  await page.goto('/profile/notifications');
  await setTo(toggle(page, 'Quiet hours'), true);
  await page.getByLabel('From', { exact: true }).fill('08:00');
  await expect(page.getByLabel('To', { exact: true })).toHaveAccessibleDescription(/differs from the start/);
  await expect(button(page, 'Use these hours')).toBeDisabled();
});
