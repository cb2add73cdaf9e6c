import { expect } from '@playwright/test';
import { befriend, call, join } from './support/fixtures.ts';
import { idea, matches, say, share, submitIdea, test } from './support/park.ts';
import { options, parisTime, setBusy } from './support/polls.ts';
import { busyTimes, button, card, goToTab, link } from './support/steps.ts';

const planOn = (page) => call(page, 'GET', `/api${new URL(page.url()).pathname}`);
const listOf = ({ items, people }) =>
  Object.fromEntries(items.map(({ name, claimedBy }) => [name, people.find(({ id }) => id === claimedBy)?.name]));

const JOURNEYS = [
  {
    door: 'Games',
    opener: 'Add a game',
    fields: { 'Name of the game': 'Tarot' },
    title: 'Tarot',
    want: 'I’d play',
    minutes: 60,
    list: { Tarot: 'Ana' },
  },
  {
    door: 'Films',
    opener: 'Add a film',
    fields: { 'Title of the film': 'Playtime', Runtime: '124' },
    title: 'Playtime',
    want: 'Want',
    minutes: 124,
    list: {},
  },
  {
    door: 'DIY',
    opener: 'Fix our bikes',
    title: 'Fix our bikes',
    want: 'I can help',
    claim: 'Pump',
    minutes: 120,
    list: { Pump: 'Ben', Patches: undefined, 'Chain oil': undefined },
  },
  {
    door: 'Others',
    opener: 'Picnic',
    title: 'Picnic',
    want: 'I’m in',
    minutes: 180,
    list: { Blanket: undefined, 'Bread and cheese': undefined, Fruit: undefined },
  },
];

for (const { door, opener, fields = {}, title, want, claim, minutes, list } of JOURNEYS) {
  test(`${door}: an idea becomes a match on the home page, then a plan in two calendars`, async ({ page, benPage }) => {
    for (const one of [page, benPage]) {
      await one.goto('/park');
      await link(one, `${door} No ideas yet`).click();
    }
    await button(page, opener).click();
    await submitIdea(page, fields);
    await goToTab(page, 'Home');

    const seenByBen = idea(benPage, title);
    if (claim) await button(seenByBen.getByRole('listitem').filter({ hasText: claim }), 'I’ll bring it').click();
    await button(seenByBen, want).click();
    const match = link(card(page, 'You could meet'), new RegExp(`^${title}`));
    await expect(match).toHaveText([new RegExp(`${title} You .*both .* free on \\w+day (morning|afternoon|evening)`)]);
    const [{ start, end }] = await call(page, 'GET', '/api/ideas/matches');
    expect(Date.parse(end) - Date.parse(start)).toBe(minutes * 60_000);

    await match.click();
    await link(page, 'Plan it').click();
    await button(page, 'Create the plan').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    expect(listOf(await planOn(page))).toStrictEqual(list);

    await link(seenByBen, 'See the plan').click();
    await button(benPage, 'Going').click();
    await expect(card(page, 'Who’s coming')).toContainText('Going · 2');
    const inParis = { timeZone: 'Europe/Paris' };
    const hours = [start, end].map((at) =>
      new Date(at).toLocaleTimeString('en-GB', { ...inParis, timeStyle: 'short' }),
    );
    for (const one of [page, benPage]) {
      await one.goto(`/calendar?date=${new Date(start).toLocaleDateString('en-CA', inParis)}`);
      await expect(busyTimes(one)).toContainText([hours.join(' – ')]);
    }
  });
}

test('an idea goes to a poll with its list, from a match or from the finder', async ({ page, benPage }) => {
  await say(benPage, await share(page, 'games', 'Belote'), 'want');
  await page.goto('/park');
  await expect(link(matches(page), 'Plan it')).toHaveAttribute('href', /^\/events\/new\?.*start=/);
  await link(matches(page), /^Belote/).click();
  await link(page, 'Start a poll').click();
  await expect(options(page)).toHaveCount(3);
  await page.locator('form [type=submit]').click();
  await page.waitForURL(/events\//);
  expect(listOf(await planOn(page))).toEqual({ Belote: 'Ana' });

  await say(page, await share(benPage, 'games', 'Go', { minutes: 45 }), 'want');
  await page.goto('/games');
  await link(idea(page, 'Go'), 'Find a time').click();
  await button(page, /Put \d times to a vote/).click();
  await expect(page.getByLabel('What’s the plan?')).toHaveValue('Go');
  await button(page, 'Send the poll').click();
  await page.waitForURL(/events\//);
  expect(listOf(await planOn(page))).toEqual({ Go: 'Ben' });
});

test('a plan is still made if its idea is deleted while the form is open', async ({ page, benPage }) => {
  const { id } = await share(benPage, 'films', 'Playtime');
  await say(page, { id }, 'want');
  await page.goto('/park');
  await link(matches(page), 'Plan it').click();
  await expect(button(page, 'Create the plan')).toBeVisible();
  await call(benPage, 'DELETE', `/api/ideas/${id}`);
  await button(page, 'Create the plan').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Playtime');
  await expect(page).toHaveURL(/events\/(?!new)/);
});

test('a match leaves when a friend is no longer free, without a reload', async ({ page, benPage, otherBrowser }) => {
  const cleoPage = await otherBrowser();
  await join(cleoPage, 'Cléo');
  await befriend(page, cleoPage);
  await setBusy(cleoPage, []);
  const film = await share(page, 'films', 'Playtime', { minPeople: 3 });
  for (const one of [benPage, cleoPage]) await say(one, film, 'want');
  await page.goto('/park');
  await expect(matches(page)).toHaveText([/3 of you want to see it, and are free on/]);
  await setBusy(benPage, [{ start: parisTime(-1, 0), end: parisTime(35, 0) }]);
  await expect(page.getByText('No match yet')).toBeVisible();
});
