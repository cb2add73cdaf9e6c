import { expect } from '@playwright/test';
import { checkAccessibility } from './support/accessibility.ts';
import { bubble } from './support/chat.ts';
import { call, unique } from './support/fixtures.ts';
import { idea, say, share, test } from './support/park.ts';
import { chooseInMenu, host, meetCleo, openMenu } from './support/plans.ts';
import { button, card, link } from './support/steps.ts';

const confirm = (page, name) => button(page.getByRole('alertdialog'), name).click();
const planOn = (page) => call(page, 'GET', `/api${new URL(page.url()).pathname}`);
const groupOf = (page, ...members) =>
  call(page, 'POST', '/api/groups', {
    name: 'Choir',
    memberIds: members.map(({ id }) => id),
    clientId: unique('group'),
  });

test('a co-host is named, answers and edits, loses the role on an open page, and steps down', async ({
  page,
  benPage,
  ben,
}) => {
  const { id } = await host(page, { inviteeIds: [ben.id] });
  for (const one of [page, benPage]) await one.goto(`/events/${id}`);
  await button(page, 'Add a co-host').click();
  const role = page.getByRole('switch', { name: /^Ben/ });
  await role.click();
  await expect(role).toBeChecked();
  await checkAccessibility(page);

  await expect(benPage.getByText('Hosted by you and Ana')).toBeVisible();
  await button(benPage, 'Going').click();
  await expect(card(benPage, 'Who’s coming')).toContainText(/Going · 2.*Ana.*Host.*Ben.*Co-host/);
  await expect(button(benPage, 'Remove Ana')).toHaveCount(0);
  await openMenu(benPage);
  await expect(benPage.getByRole('menuitem')).toHaveText(['Edit', 'Call it off', 'Stop co-hosting', 'Leave this plan']);
  await benPage.getByRole('menuitem', { name: 'Edit' }).click();
  await benPage.getByLabel('Title').fill('Supper');
  await button(benPage, 'Save').click();
  await expect(benPage.getByRole('heading', { level: 1 })).toHaveText('Supper');

  await role.click();
  await expect(benPage.getByText('Hosted by Ana', { exact: true })).toBeVisible();
  await expect(button(benPage, 'Invite more friends')).toHaveCount(0);

  await role.click();
  await expect(benPage.getByText('Hosted by you and Ana')).toBeVisible();
  await chooseInMenu(benPage, 'Stop co-hosting');
  await confirm(benPage, 'Stop co-hosting');
  await expect(role).not.toBeChecked();
  await chooseInMenu(benPage, 'Leave this plan');
  await confirm(benPage, 'Leave this plan');
  await page.goto('/notifications');
  await expect(page.getByText('Ben left “Supper” and won’t be coming.')).toBeVisible();
});

test('a group’s game invites exactly those who are ticked, has its places, and talks in the group', async ({
  page,
  benPage,
  ana,
  ben,
  otherBrowser,
}) => {
  // Cleo is in the group, but is not Ben's friend.
  const cleoPage = await otherBrowser();
  const group = await groupOf(page, ben, await meetCleo(page, cleoPage));
  await share(benPage, 'games', 'Tarot', { groupId: group.id, maxPeople: 5 });
  await benPage.goto('/games');
  await button(idea(benPage, 'Tarot'), /^More/).click();
  await benPage.getByRole('menuitem').first().click();
  const ticked = benPage.getByRole('group', { name: 'Who to invite' }).locator('label:has(:checked)');
  await expect(ticked).toHaveCount(2);
  await expect(benPage.getByLabel('Number of places')).toHaveValue('5');

  await button(benPage, 'For “Choir”').click();
  await expect(ticked).toHaveCount(0);
  await expect(benPage.getByText('It will be posted')).toHaveCount(0);
  await button(benPage, 'For “Choir”').click();
  await benPage.getByRole('checkbox', { name: 'Cleo' }).uncheck();
  await expect(ticked).toHaveText(['Ana']);
  await button(benPage, 'Create the plan').click();
  await expect(benPage.getByRole('heading', { level: 1 })).toHaveText('Tarot');
  const { id, capacity, people } = await planOn(benPage);
  expect([capacity, people.map(({ person }) => person.id).sort()]).toEqual([5, [ana.id, ben.id].sort()]);

  await button(benPage, 'Chat').click();
  await expect(benPage).toHaveURL(new RegExp(`${group.id}$`));
  await cleoPage.goto(benPage.url());
  await expect(button(bubble(cleoPage, 'Tarot'), 'Join')).toBeVisible();
  await call(benPage, 'PUT', `/api/events/${id}`, { title: 'Belote' });
  await expect(button(bubble(cleoPage, 'Belote'), 'Join')).toBeVisible();
  await call(benPage, 'DELETE', `/api/events/${id}`);
  await expect(bubble(cleoPage, 'no longer available')).toBeVisible();
  await expect(button(cleoPage, 'Join')).toHaveCount(0);
});

test('a group’s plan that is done again stays in the group, unless the group is dropped', async ({ page, ben }) => {
  const group = await groupOf(page, ben);
  const { id } = await host(page, { conversationId: group.id, inviteeIds: [ben.id] });
  await call(page, 'POST', `/api/events/${id}/cancel`);
  for (const conversationId of [group.id, null]) {
    await page.goto(`/events/${id}`);
    await button(page, 'Do it again').click();
    await link(page, 'Set a date').click();
    await expect(page.getByText('It will be posted')).toBeVisible();
    if (!conversationId) await button(page, 'For “Choir”').click();
    await button(page, 'Create the plan').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Dinner');
    expect(await planOn(page)).toMatchObject({ conversationId, people: [{ name: 'Ana' }, { name: 'Ben' }] });
  }
});

test('an open invitation names the day on which it ends, and those who joined hear that it is over', async ({
  page,
  benPage,
}) => {
  const end = Date.now() + 23 * 3_600_000;
  await say(benPage, await share(page, 'others', 'Frisbee', { openUntil: new Date(end).toISOString() }), 'want');
  await page.goto('/park');
  const dayOf = (at) => new Date(at).toLocaleDateString('en-CA', { timeZone: 'Europe/Paris' });
  const day = dayOf(end) === dayOf(Date.now()) ? '' : 'tomorrow at ';
  await expect(page.getByText(new RegExp(`Until ${day}\\d`))).toBeVisible();
  await button(page, 'End now').click();
  await benPage.goto('/notifications');
  await expect(link(benPage, /Ana ended the open invitation that you joined/)).toBeVisible();
});

test.describe('in a browser with a 12-hour clock', () => {
  test.use({ locale: 'en-US' });

  test('notifications give times as the pages do', async ({ page, benPage, ana }) => {
    await host(benPage, { inviteeIds: [ana.id] });
    await page.goto('/notifications');
    await expect(page.getByText(/invites you to “Dinner”, .* at 7:00\spm/)).toBeVisible();
  });
});
