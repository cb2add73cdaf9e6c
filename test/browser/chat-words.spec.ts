import { expect } from '@playwright/test';
import { checkAccessibility } from './support/accessibility.ts';
import { bubble, choose, composer, post, sign, storedTexts, test, write } from './support/chat.ts';
import { addCrowd } from './support/crowd.ts';
import { call } from './support/fixtures.ts';
import { button, link, toast } from './support/steps.ts';

const HEBREW = 'שלום לכולם, נפגשים מחר בערב ליד התחנה המרכזית ואז נמשיך יחד אל החוף!';

/** Where the first `words` inside an element are drawn. */
const boxOf = (locator, words) =>
  locator.evaluate((element, words) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (walker.nextNode() && !walker.currentNode.textContent.includes(words));
    const start = walker.currentNode.textContent.indexOf(words);
    const range = new Range();
    range.setStart(walker.currentNode, start);
    range.setEnd(walker.currentNode, start + words.length);
    return range.getBoundingClientRect().toJSON();
  }, words);

async function expectFirstWordShown(line) {
  await expect(line).toContainText('שלום');
  const [word, { x, width }] = [await boxOf(line, 'שלום'), await line.boundingBox()];
  expect(word.left).toBeGreaterThan(x + width / 2);
  expect(word.right).toBeLessThanOrEqual(x + width + 1);
}

test('words keep their styles, links and direction, in a bubble and in a preview', async ({
  page,
  benPage,
  ben,
  chat,
}) => {
  const styled = '*Friday* _at ~8~ 9_ `a_b_` <i>x</i>（https://example.org/b）';
  for (const text of ['🎉🎉', `${HEBREW}\nOK then\nבסדר?`]) await post(benPage, chat, text);
  await page.goto(`/messages/${ben.id}`);
  await write(page, styled);
  const mine = bubble(page, 'Friday');
  await expect(mine.locator('strong')).toHaveText('Friday');
  await expect(mine.locator('em s')).toHaveText('8');
  await expect(mine.locator('code')).toHaveText('a_b_');
  await expect(link(mine, 'https://example.org/b')).toBeVisible();
  const list = page.getByRole('list', { name: 'Conversations' });
  await expect(list).toContainText('You: Friday at 8 9 a_b_ <i>x</i>');
  await expect.poll(() => storedTexts(page, chat)).toContain(styled);
  await expect(page.getByRole('log').getByText('🎉🎉')).toHaveCSS('font-size', '48px');

  const mixed = bubble(page, 'OK then');
  const [first, english, last] = await Promise.all(['שלום', 'OK', 'בסדר'].map((words) => boxOf(mixed, words)));
  expect(last.right).toBeCloseTo(first.right, 0);
  expect(english.right).toBeLessThan(last.left - 100);
  expect((await mixed.locator('time').boundingBox()).y).toBeGreaterThanOrEqual(last.bottom);

  await choose(page, mixed, 'Reply');
  await composer(page).fill(HEBREW);
  await expectFirstWordShown(list.getByText('Draft:'));
  await composer(page).press('Enter');
  await expect.poll(() => storedTexts(page, chat)).toContain(HEBREW);
  await page.reload();
  await expectFirstWordShown(list.getByText('You:'));
  await expectFirstWordShown(bubble(page, 'OK then').last().getByText('OK then'));
});

test('a member is picked among 300, and the pick survives a reload and the outbox', async ({
  server,
  page,
  ben,
  chat: _,
}) => {
  const names = Array.from({ length: 296 }, (_, index) => [`Member${index}`, 'Crowd']);
  const crowd = await addCrowd(server, page, ben, [['Élodie', 'Martin'], ['Élodie', 'Roy'], ...names]);
  const group = await call(page, 'POST', '/api/groups', {
    name: 'Club',
    memberIds: [ben, ...crowd].map(({ id }) => id),
  });
  const lastMentions = async () =>
    (await call(page, 'GET', `/api/conversations/${group.id}`)).lastMessage.mentions?.map(({ userId }) => userId);
  const [box, options] = [composer(page), page.getByRole('listbox', { name: 'People to mention' }).getByRole('option')];
  await page.goto(`/messages/group/${group.id}`);
  await box.pressSequentially('Hi @');
  await expect(page.getByText('30 of 299')).toBeVisible();
  await checkAccessibility(page);
  await box.pressSequentially('elo');
  await expect(options).toHaveText([/Élodie Martin/, /Élodie Roy/]);
  await box.press('ArrowDown');
  await expect(box).toHaveAttribute('aria-activedescendant', await options.last().getAttribute('id'));
  await box.press('Enter');
  await expect(box).toHaveValue('Hi @Élodie Roy ');
  await expect(options).toHaveCount(0);

  // Without her last name, only the pick tells the two apart.
  for (const _ of ' Roy ') await box.press('Backspace');
  await box.press('Escape');
  await expect(options).toHaveCount(0);
  await page.reload();
  await expect(box).toHaveValue('Hi @Élodie');
  await page.route('**/messages', (route) => (route.request().method() === 'POST' ? route.abort() : route.fallback()));
  await box.press('Enter');
  await expect(sign(bubble(page, 'Hi @Élodie'), 'Sending')).toBeVisible();
  await page.unrouteAll();
  await page.reload();
  await expect.poll(lastMentions).toEqual([crowd[1].id]);

  await choose(page, bubble(page, 'Hi @Élodie'), 'Edit');
  await expect(box).toHaveValue('Hi @Élodie');
  await box.pressSequentially(' and @be');
  await options.click();
  await expect(box).toBeFocused();
  await box.press('Enter');
  await expect.poll(lastMentions).toEqual([crowd[1].id, ben.id]);
});

test('mentions reach me in a muted group, and a button leads to each', async ({ page, benPage, ben, chat: _ }) => {
  const group = await call(page, 'POST', '/api/groups', { name: 'Club', memberIds: [ben.id] });
  await call(page, 'PUT', `/api/conversations/${group.id}`, { isMuted: true });
  const chatter = async (count) => {
    for (let sent = 0; sent < count; sent++) await post(benPage, group, 'Chatter');
  };
  await chatter(110);
  await post(benPage, group, 'First, @ana');
  await chatter(30);
  await page.goto('/messages');
  const row = page.getByRole('list', { name: 'Conversations' }).getByRole('link', { name: /Club/ });
  await expect(sign(row, '1 unread mention')).toBeVisible();
  await expect(sign(page, '1 unread chat')).toBeVisible();
  await post(benPage, group, '*Second*, @Ana');
  await expect(toast(page)).toContainText('Ben mentioned you · ClubSecond, @Ana');
  await expect(sign(row, '2 unread mentions')).toBeVisible();
  await toast(page).getByRole('button').click();

  await row.click();
  for (const words of ['First', 'Second']) {
    await button(page, 'Next mention of you').click();
    await expect(bubble(page, words).locator('mark')).toBeInViewport();
    await expect(sign(row, '1 unread mention')).toHaveCount(words === 'First' ? 1 : 0);
  }
  await expect(button(page, 'Next mention of you')).toHaveCount(0);
  await expect(sign(page, '1 unread chat')).toHaveCount(0);
  await expect(sign(row, /unread messages/)).toBeVisible();

  await button(page, 'Chat options').click();
  const saved = page.waitForResponse((response) => response.request().method() === 'PUT');
  await page.getByRole('menuitem', { name: 'Silence mentions too' }).click();
  await saved;
  await page.goto('/messages');
  await post(benPage, group, 'Third, @Ana');
  await expect(sign(row, '1 unread mention')).toBeVisible();
  expect(await toast(page).or(sign(page, '1 unread chat')).count()).toBe(0);
});
