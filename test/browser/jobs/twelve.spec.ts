import { expect } from '@playwright/test';
import { call, join, PASSWORD, test, unique } from '../support/fixtures.ts';
import { addAuthenticator, withoutPasskeys } from '../support/passkeys.ts';
import { options, yesTo } from '../support/polls.ts';
import { phoneJob } from './job.ts';

const GROUP = 'La coloc';

/** How each stranger comes in, what they let the group see, and which hours they pick. */
const STRANGERS = [
  ['Tom', 'passkey', 'slots', 'office'],
  ['Inès', 'passkey', 'slots', 'office'],
  ['Karim', 'passkey', 'exact', 'most_days'],
  ['Léa', 'passkey', 'slots', 'weekends'],
  ['Hugo', 'passkey', 'slots', 'office'],
  ['Nour', 'password', 'slots', 'office'],
  ['Oscar', 'password', 'exact', 'office'],
  ['Rose', 'password', 'slots', 'weekends'],
  ['Sam', 'no passkeys', 'slots', 'most_days'],
  ['Théo', 'no passkeys', 'slots', 'office'],
  ['Vera', 'account', 'slots', 'office'],
  ['Zoé', 'passkey', 'nothing', 'office'],
];

/** The taps and the typed fields from the link to the chat, with sharing chosen and hours set. */
const COSTS = { passkey: [3, 3], password: [4, 4], 'no passkeys': [3, 4], account: [3, 0] };

async function fillInForm(one, firstName, way) {
  await one.fill(one.field('profile.first_name'), firstName);
  await one.fill(one.field('profile.last_name'), 'Garnier');
  await one.fill(one.field('auth.email'), `${unique('person')}@example.org`);
  if (way === 'passkey') return;
  if (way === 'password') await one.press(one.button('joining.use_password'));
  await one.fill(one.field('auth.password'), PASSWORD);
}

async function comeIn(one, url, [firstName, way, level, hours]) {
  if (way === 'account') await join(one.page, firstName);
  await (way === 'no passkeys' ? withoutPasskeys(one.page) : addAuthenticator(one.page));
  await one.page.goto(url);
  await expect(one.page.getByRole('heading', { level: 1 })).toHaveText(GROUP);
  if (way !== 'account') await fillInForm(one, firstName, way);
  await one.press(one.button(way === 'passkey' ? 'joining.join_with_passkey' : 'joining.join'));
  await one.press(one.button(`sharing.${level}`));
  await one.press(one.button(`quick_hours.${hours}`));
  await expect(one.text('quick_hours.saved').first()).toBeVisible();
  await expect(one.page.getByRole('dialog')).toHaveCount(0);
  await expect(one.page.getByRole('heading', { level: 2, name: GROUP })).toBeVisible();
  await expect(one.text('sharing.group_question')).toHaveCount(0);
  expect([one.taps - one.fields, one.fields], firstName).toEqual(COSTS[way]);
}

/** How many are free on each day. Today is left out, as its evening may end while the test runs. */
async function countsSeenBy(one) {
  const cells = one.page.getByRole('table', { name: one.t('together.grid') }).getByRole('cell');
  await expect(one.text('finder.all_free', { total: 13 }).first()).toBeVisible();
  await expect(one.page.locator('.animate-pulse')).toHaveCount(0);
  return (await cells.allTextContents()).slice(-6);
}

phoneJob(test, 'twelve strangers go from one link to a confirmed plan', async ({ sit }) => {
  test.setTimeout(420_000);
  const ana = await sit({ permissions: ['clipboard-read', 'clipboard-write'] });
  await join(ana.page);
  await ana.page.goto('/');
  await ana.press(ana.button('start.button'));
  await ana.press(ana.page.getByRole('button', { name: ana.t('start.group') }));
  await ana.fill(ana.field('groups.name'), GROUP);
  await ana.press(ana.button('groups.create'));
  await ana.press(ana.button('invite.copy'));
  await expect(ana.text('invite.copied').first()).toBeVisible();
  expect([ana.taps - ana.fields, ana.fields]).toEqual([4, 1]);
  const url = await ana.page.evaluate(() => navigator.clipboard.readText());
  await ana.press(ana.button('common.close', {}, ana.page.getByRole('dialog')));
  await ana.press(ana.button('sharing.group_choose'));
  await ana.press(ana.button('sharing.slots'));
  await ana.press(ana.button('quick_hours.office'));

  const newcomers = [];
  for (const stranger of STRANGERS) {
    newcomers.push(await sit());
    await comeIn(newcomers.at(-1), url, stranger);
  }
  expect(await call(ana.page, 'GET', '/api/friends')).toEqual([]);

  const zoe = newcomers.at(-1);
  await ana.press(ana.link('planner.title'));
  await expect(ana.text('together.nothing_known', { names: 'Zoé' })).toBeVisible();
  await ana.press(ana.button('asking.them'));
  await zoe.page.goto('/notifications');
  await zoe.press(zoe.page.getByRole('link', { name: /Ana aimerait savoir/ }));
  await zoe.press(zoe.button('sharing.slots'));
  await expect(ana.text('together.nothing_known', { names: 'Zoé' })).toHaveCount(0);

  const counts = await countsSeenBy(ana);
  expect(new Set(counts.map((text) => text.match(/(\d\d) sur 13/)?.[1]))).toEqual(new Set(['11', '13']));
  for (const one of newcomers) {
    await one.press(one.link('planner.title'));
    expect(await countsSeenBy(one)).toEqual(counts);
    await one.page.goBack();
  }

  await ana.press(ana.button('finder.ask', { count: 3 }));
  await ana.fill(ana.field('together.poll_title'), 'Dîner');
  await ana.press(ana.button('together.send_poll'));
  for (const one of [ana, ...newcomers]) await one.press(yesTo(one.page, 0));
  await expect(ana.text('polls.suits_all', { total: 13 }).first()).toBeVisible();
  await ana.press(ana.button('polls.pick'));
  await ana.press(ana.button('polls.pick_confirm'));
  for (const one of newcomers) {
    await expect(options(one.page)).toHaveCount(0);
    await expect(one.text('events.going', { count: 13 }).first()).toBeVisible();
  }
  await zoe.look();
});
