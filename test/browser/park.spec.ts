import { expect } from '@playwright/test';
import { checkAccessibility } from './support/accessibility.ts';
import { call } from './support/fixtures.ts';
import { idea, say, share, submitIdea, test, titles } from './support/park.ts';
import { button, card, chooseAbout, link, setTo } from './support/steps.ts';

test('each section answers its question', async ({ page, benPage }) => {
  await share(benPage, 'games', 'Duel', { minutes: 30, maxPeople: 2 });
  await share(benPage, 'games', 'Epic', { minutes: 240, maxPeople: 6 });
  await share(page, 'games', 'Tarot', { minutes: 90, minPeople: 3, maxPeople: 5 });
  await page.goto('/games');
  await expect(idea(page, 'Duel')).toContainText(/Owned by Ben.*30 min.*2 people/);
  await page.getByLabel('Players').selectOption('5');
  await page.getByLabel('Time we have').selectOption('90');
  await page.reload();
  await expect(titles(page)).toHaveText(['Tarot']);

  await say(benPage, await share(page, 'films', 'Playtime'), 'want');
  await say(benPage, await share(page, 'films', 'Nosferatu'), 'seen');
  await share(page, 'films', 'Metropolis');
  await page.goto('/films');
  await button(page, 'Who’s watching?').click();
  await setTo(page.getByRole('checkbox', { name: 'Ben' }), true);
  await button(page, 'Show the films').click();
  await benPage.goto('/films');
  await chooseAbout(benPage, 'Metropolis', 'Veto');
  await expect(titles(page)).toHaveText(['Playtime', 'Nosferatu']);
  await expect(idea(page, 'Playtime')).toContainText('You all want to see it');
  await expect(idea(page, 'Nosferatu')).toContainText('Seen by Ben');

  await say(benPage, await share(page, 'diy', 'Shelves'), 'want');
  await say(benPage, await share(page, 'diy', 'Moving', { minPeople: 4 }), 'want');
  await page.goto('/diy');
  await setTo(page.getByLabel('Short of hands'), true);
  await expect(page.getByRole('article')).toHaveText([/Moving.*Helpers: 1 of 3/]);

  await page.goto('/others');
  await link(page, /^Which weekend can we all go away/).click();
  await expect(page.getByRole('list', { name: 'Best times' })).toContainText(/Sat .*Sun /);
});

test('bad input is refused beside its field, and an idea is edited, finished and deleted', async ({
  page,
  benPage,
}) => {
  await page.goto('/films');
  await button(page, 'Add a film').click();
  const refuses = async (label, value, reason, mended) => {
    await page.getByLabel(label).fill(value);
    await button(page, 'Add').click();
    await expect(page.getByLabel(label)).toHaveAccessibleDescription(reason);
    await page.getByLabel(label).fill(mended);
  };
  await refuses('Title of the film', ' ', /\w/, '<b>Playtime</b>');
  await refuses('Link', 'javascript:alert(1)', /starts with https/, 'https://example.com/playtime');
  await refuses('Largest group', '1', /can’t be smaller/, '4');
  await setTo(page.getByRole('radio', { name: 'Chosen friends' }), true);
  await button(page, 'Add').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText('Choose who sees it.');
  await checkAccessibility(page);
  await setTo(page.getByLabel('Only me'), true);
  await page.getByLabel('Add an image').setInputFiles('src/web/public/preview.png');
  await expect(page.getByAltText('Attached image')).toBeVisible();
  await submitIdea(page, {});
  await expect(link(page, 'example.com')).toHaveAttribute('rel', 'noopener noreferrer');

  await link(page, /^<b>Playtime<\/b>/).click();
  await benPage.goto(page.url());
  await expect(benPage.getByText('This idea isn’t here')).toBeVisible();
  await chooseAbout(page, '<b>Playtime</b>', 'Edit');
  await setTo(page.getByLabel('All my friends'), true);
  await submitIdea(page, { 'Title of the film': 'Playtime' }, 'Save');
  await expect(idea(benPage, 'Playtime').locator('img')).not.toHaveJSProperty('naturalWidth', 0);
  await button(benPage, 'More about Playtime').click();
  await expect(benPage.getByRole('menuitem')).toHaveText(['Set a date', 'Seen', 'Veto']);

  await chooseAbout(page, 'Playtime', 'Mark as done');
  await link(page, 'Films').click();
  await page.getByText('Done (1)').click();
  await link(page, /^Playtime/).click();
  await chooseAbout(page, 'Playtime', 'Delete');
  await button(page.getByRole('alertdialog'), 'Delete').click();
  await expect(page).toHaveURL('/films');
  await expect(benPage.getByText('This idea isn’t here')).toBeVisible();
});

test('an open invitation is joined, left and ended, or goes by itself', async ({ page, benPage }) => {
  // Ben sees them on Home, and Ana in the Park.
  const invitations = (one) =>
    card(one, /Open invitations|You could meet/)
      .getByRole('listitem')
      .filter({ hasText: 'Frisbee' });
  const invite = async () => {
    await button(page, /^Invite friends along/).click();
    await submitIdea(page, { 'What are you doing?': 'Frisbee', 'Where?': 'At the park' }, 'Invite');
    await expect(invitations(benPage)).toHaveText([/Frisbee.*At the park, until \d\d:\d\d/]);
  };
  await benPage.clock.install();
  await benPage.goto('/');
  await page.goto('/park');
  await invite();
  await button(benPage, 'Join').click();
  await expect(invitations(page)).toContainText('Coming: Ben');
  await button(benPage, 'Leave').click();
  await expect(invitations(page)).not.toContainText('Ben');
  await button(page, 'End now').click();
  await expect(invitations(benPage)).toHaveCount(0);

  await invite();
  await benPage.clock.fastForward('03:00:00');
  await expect(invitations(benPage)).toHaveCount(0);
});

test('the Park is accessible at 320 px, in French', async ({ page, benPage }) => {
  const paths = ['/park', '/games', '/films', '/diy', '/others'];
  for (const category of ['games', 'films', 'diy']) {
    const shared = await share(benPage, category, 'Anticonstitutionnellement'.repeat(2), { items: ['Escabeau'] });
    await say(page, shared, 'want');
    if (category === 'diy') paths.push(`/ideas/${shared.id}`);
  }
  await share(benPage, 'others', 'Pique-nique', { outing: 'meal' });
  await call(page, 'PUT', '/api/user/settings', { language: 'French' });
  await page.setViewportSize({ width: 320, height: 700 });
  for (const path of paths) {
    await page.goto(path);
    await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
    await checkAccessibility(page);
  }
});
