import { expect } from '@playwright/test';
import { phonePhoto } from '../harness/images.ts';
import { checkAccessibility } from './support/accessibility.ts';
import { test as base, call, join } from './support/fixtures.ts';
import { evening } from './support/polls.ts';
import { button } from './support/steps.ts';

const test = base.extend({
  /** Ana's group, which has a link and nobody else in it. */
  group: async ({ page }, use) => {
    await join(page, 'Ana');
    const { id, link } = await call(page, 'POST', '/api/groups', { name: 'Choir', withLink: true });
    await use({ id, link, api: `/api/groups/${id}`, path: `/messages/group/${id}` });
  },
  arrive: ({ otherBrowser, group }, use) =>
    use(async (name) => {
      const page = await otherBrowser({ viewport: { width: 390, height: 800 } });
      await join(page, name);
      await call(page, 'POST', `/api/join/${group.link.token}`, { sharing: 'slots' });
      return page;
    }),
});

const confirm = (page, name) => button(page.getByRole('alertdialog'), name).click();
const linkField = (page) => page.getByRole('textbox', { name: 'The group’s link' });

test('an empty group offers its link, which can be reset, closed and opened again', async ({ page, group }) => {
  await page.goto(group.path);
  await button(page, 'Share the link').click();
  await expect(linkField(page)).toHaveValue(group.link.url);
  await checkAccessibility(page);
  await button(page, 'Reset link').click();
  await confirm(page, 'Reset link');
  await expect(linkField(page)).not.toHaveValue(group.link.url);
  await button(page, 'Close link').click();
  await confirm(page, 'Close link');
  await page.getByRole('dialog').getByText('A link shows the group’s name').waitFor();
  await page.getByRole('switch', { name: 'Approve newcomers' }).click();
  await button(page, 'Open a link').click();
  await expect(page.getByRole('dialog')).toContainText('can ask to join');
  await page.goBack();
  await expect(page.getByRole('log')).toContainText(/The link is closed.*can ask to join/);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.goto('/privacy');
  await expect(page.getByText('this also holds for anyone who is let in')).toBeVisible();
});

test('an organiser refuses one and lets the others in, who make one line', async ({ page, group, arrive }) => {
  await call(page, 'PUT', `${group.api}/link`, { needsApproval: true });
  await page.goto('/');
  for (const name of ['Ben', 'Cléo', 'Spam']) await arrive(name);
  await page.getByRole('link', { name: /^Spam, .* ask to join “Choir”/ }).click();
  await expect(page.getByText('3 people ask to join')).toBeVisible();
  await button(page, 'Review').click();
  await expect(button(page, 'Let all 3 in')).toBeVisible();
  await checkAccessibility(page);
  await button(page, /^Refuse Spam/).click();
  await button(page, 'Let all 2 in').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await call(page, 'PUT', `${group.api}/link`, { needsApproval: false });
  for (const name of ['Dev', 'Eli']) await arrive(name);
  await expect(page.getByRole('log').getByText(/joined by the link/)).toHaveText([/^Ben,? and Cléo/, /^Dev and Eli/]);
});

test('a newcomer finds the poll, passes the link on, makes a friend, and is given the keys', async ({
  page,
  group,
  arrive,
}) => {
  await call(page, 'POST', '/api/polls', {
    title: 'Dinner',
    options: [3, 4].map((days) => evening(days)),
    conversationId: group.id,
  });
  const ben = await arrive('Ben');
  await ben.goto(group.path);
  await expect(ben.getByRole('list', { name: 'Planned before you came' })).toContainText('Dinner');
  await button(ben, 'Join').click();
  await expect(ben).toHaveURL(/\/events\//);

  await ben.goto(group.path);
  await button(ben, 'Group details').click();
  await button(ben, /^Add Ana .* as a friend/).click();
  await expect(button(ben, /^Add Ana/)).toHaveCount(0);
  expect((await call(page, 'GET', '/api/friend-requests')).incoming).toHaveLength(1);
  await button(ben, /^Invite with a link/).click();
  await expect(linkField(ben)).toHaveValue(group.link.url);
  await expect(button(ben, 'Reset link')).toHaveCount(0);

  await page.goto(group.path);
  await button(page, 'Group details').click();
  await button(page, /^More about Ben/).click();
  await page.getByRole('menuitem', { name: 'Make organiser' }).click();
  await confirm(page, 'Make organiser');
  await expect(button(ben, 'Reset link')).toBeVisible();
});

test('someone with a group and no friends posts an idea to the group', async ({ page, arrive }) => {
  const ben = await arrive('Ben');
  await ben.goto('/films');
  await button(ben, /^Add a film/)
    .first()
    .click();
  await ben.getByLabel('Title').fill('Amélie');
  await ben.getByLabel('Title').press('Enter');
  await expect.poll(async () => JSON.stringify(await call(page, 'GET', '/api/ideas'))).toContain('Amélie');
  await ben.goto('/films');
  await expect(button(ben, /Watching with/)).toBeVisible();
});

test('someone with a group and no friends plans with the group, and keeps what they typed', async ({
  page,
  group,
  arrive,
}) => {
  const ben = await arrive('Ben');
  const { start, end } = evening(3);
  await page.goto(group.path);
  for (const [path, field, title, action] of [
    [
      `/polls/new?${new URLSearchParams({ option: `${start}/${end}` })}`,
      'What’s the plan?',
      'Dinner',
      'Create the poll',
    ],
    ['/events/new', 'Title', 'Picnic', /^Create/],
  ]) {
    await ben.goto(path);
    await ben.getByLabel(field).fill(title);
    await checkAccessibility(ben);
    await button(ben, 'For “Choir”').click();
    await expect(ben.getByRole('checkbox', { name: 'Ana' })).toBeVisible();
    await expect(ben.getByText('For “Choir”')).toBeVisible();
    await button(ben, action).click();
    await expect(page.getByRole('log')).toContainText(title);
    await expect.poll(async () => JSON.stringify(await call(page, 'GET', '/api/events'))).toContain(title);
  }
});

test('a group’s picture is chosen, made a photo, and left to its name again', async ({ page, group }) => {
  const look = async () => (await call(page, 'GET', `/api/conversations/${group.id}`)).look;
  await page.goto(group.path);
  await button(page, 'Group details').click();
  await button(page, 'Change the picture').click();
  await page.getByRole('radio', { name: 'Seaside' }).click();
  await page.getByRole('radio', { name: '🌊' }).click();
  await expect.poll(look).toMatchObject({ emoji: '🌊', cover: 'seaside' });
  const file = page.getByLabel('Use a photo');
  await file.setInputFiles({ name: 'notes.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('not a photo') });
  await expect(page.getByRole('dialog').getByRole('alert')).toBeVisible();
  await file.setInputFiles({ name: 'us.jpg', mimeType: 'image/jpeg', buffer: await phonePhoto() });
  await expect.poll(look).toMatchObject({ photoUrl: expect.any(String) });
  await button(page, 'Match the name').click();
  await expect.poll(look).toEqual({ emoji: '🎶', cover: 'music', photoUrl: null, isChosen: false });
});

test('a crawler gets the group’s preview, and is asked to keep it out of search', async ({ group, request }) => {
  const reply = await request.get(group.link.url);
  expect(reply.headers()).toMatchObject({ 'x-robots-tag': 'noindex', 'referrer-policy': 'no-referrer' });
  const html = await reply.text();
  expect(html).toContain('<meta property="og:title" content="Choir">');
  expect(html).toContain(`/api/join/${group.link.token}/picture.jpg?v=`);
});
