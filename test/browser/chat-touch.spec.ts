import { devices, expect } from '@playwright/test';
import sharp from 'sharp';
import { checkAccessibility } from './support/accessibility.ts';
import { bubble, bubbles, composer, post, test } from './support/chat.ts';
import { centreOf, press } from './support/finger.ts';
import { call, join } from './support/fixtures.ts';
import { host } from './support/plans.ts';
import { button, link, toast } from './support/steps.ts';

const { defaultBrowserType: _, ...PHONE } = devices['Pixel 7'];

const menu = (page) => page.getByRole('menu', { name: 'Message actions' });
const createGroup = (page, { id }) => call(page, 'POST', '/api/groups', { name: 'Picnic', memberIds: [id] });

/** The list ignores fingers until it has stopped scrolling, so this waits until the target is still and can be hit. */
async function aimAt(target) {
  await target.hover({ trial: true });
  return centreOf(target);
}

async function pull(page, target, distance) {
  const start = await aimAt(target);
  const finger = await press(page, start);
  await finger.moveTo({ x: start.x + distance });
  return finger;
}

async function hold(page, target) {
  const finger = await press(page, await aimAt(target));
  await expect(menu(page)).toBeVisible();
  await finger.lift();
}

async function dismissMenu(page) {
  await page.touchscreen.tap(20, 30);
  await expect(menu(page)).toHaveCount(0);
}

test.describe('on a phone', () => {
  test.use({ ...PHONE, reducedMotion: 'no-preference' });

  test('the quick reactions keep their size on the narrowest screen', async ({ page, benPage, ben, chat }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await post(benPage, chat, 'Noon?');
    await page.goto(`/messages/${ben.id}`);
    await hold(page, bubble(page, 'Noon?').getByText('Noon?'));
    const widths = await menu(page)
      .getByRole('menuitemradio')
      .evaluateAll((all) => all.map((one) => one.offsetWidth));
    expect(widths).toEqual([44, 44, 44, 44, 44]);
  });

  test('a swipe replies, and any other move of a finger does not', async ({ page, benPage, ben, chat }) => {
    for (let number = 1; number <= 24; number++) await post(page, chat, `Line ${number}\nof two`);
    const { seq } = await post(benPage, chat, 'Noon or one?');
    await call(page, 'POST', '/api/receipts', { receipts: [{ conversationId: chat.id, read: seq }] });
    await page.goto(`/messages/${ben.id}`);
    const question = bubble(page, 'Noon or one?').getByText('Noon or one?');
    const strip = page.getByText('Replying to Ben');
    await expect(question).toBeInViewport();
    const { x } = await question.boundingBox();
    const shift = async () => Math.round((await question.boundingBox()).x - x);

    const short = await pull(page, question, 40);
    await expect.poll(shift).toBe(40);
    await short.lift();
    await expect.poll(shift).toBe(0);
    await (await pull(page, question, 120)).cancel();
    await expect.poll(shift).toBe(0);
    const fromEdge = await press(page, { ...(await aimAt(question)), x: 14 });
    await fromEdge.moveTo({ x: 150 });
    await fromEdge.lift();
    await expect(strip).toHaveCount(0);

    await (await pull(page, question, 120)).lift();
    await expect(strip).toBeVisible();
    await expect(composer(page)).toBeFocused();
    await composer(page).blur();
    await expect.poll(shift).toBe(0);
    await (await pull(page, question, 120)).lift();
    await expect(composer(page)).toBeFocused();
    await button(page, 'Cancel').tap();
    await expect(strip).toHaveCount(0);

    const scroll = await press(page, { x: 80, y: 250 });
    await scroll.moveTo({ x: 100, y: 650 });
    await scroll.lift();
    await expect(question).not.toBeInViewport();
    await expect(strip.or(menu(page))).toHaveCount(0);
  });

  test('a long press opens the menu of a text, a link, a photo or a plan, and is not a tap', async ({
    page,
    context,
    ben,
    chat: _,
  }) => {
    const group = await createGroup(page, ben);
    await host(page, { conversationId: group.id });
    await post(page, group, 'https://example.org/map');
    await post(page, group, 'Bring cups');
    await page.goto(`/messages/group/${group.id}`);
    const buffer = await sharp({ create: { width: 300, height: 150, channels: 3, background: 'teal' } })
      .png()
      .toBuffer();
    await page.locator('[type=file]').setInputFiles({ name: 'view.png', mimeType: 'image/png', buffer });
    await expect(button(page, /^Remove .*photo/)).toBeVisible();
    await button(page, 'Send').tap();
    const photo = button(page, /^Photo.* from Ana/);

    await hold(page, page.getByRole('log').getByText('Bring cups'));
    await checkAccessibility(page);
    expect(await page.evaluate(() => `${getSelection()}`)).toBe('');
    await menu(page).getByText('❤️').tap();
    await expect(button(page, '❤️ 1, You')).toBeVisible();

    for (const target of [
      link(page, 'https://example.org/map'),
      photo,
      page.getByRole('log').getByRole('link', { name: /Dinner/ }),
    ]) {
      await hold(page, target);
      await dismissMenu(page);
      await expect(page.getByRole('dialog')).toHaveCount(0);
      await expect(page).toHaveURL(`/messages/group/${group.id}`);
    }
    expect(context.pages()).toHaveLength(1);
    await hold(page, photo);
    await page.goBack();
    await expect(menu(page)).toHaveCount(0);

    await page.getByRole('log').getByText('Bring cups').tap();
    await expect(button(bubble(page, 'Bring cups'), 'Message actions')).toHaveCSS('opacity', '1');
    await expect(menu(page)).toHaveCount(0);
    await hold(page, photo);
    await menu(page).getByText('Reply').tap();
    await expect(composer(page)).toBeFocused();
    await composer(page).fill('That view');
    await button(page, 'Send').tap();
    await expect(bubble(page, 'That view').locator('button img')).toBeVisible();
    await photo.tap();
    await expect(page.getByRole('dialog')).toBeVisible();
  });
});

test('a keyboard and a mouse reach every message’s menu, through one tab stop', async ({
  page,
  benPage,
  ben,
  chat,
}) => {
  for (const text of ['One', 'Two', 'Three']) await post(benPage, chat, text);
  await page.goto(`/messages/${ben.id}`);
  const actionsOf = (text) => button(bubble(page, text), 'Message actions');
  await expect(bubbles(page)).toHaveCount(3);
  await page.getByRole('log').focus();
  await page.keyboard.press('Tab');
  await expect(actionsOf('Three')).toBeFocused();
  await page.keyboard.press('ArrowUp');
  await expect(actionsOf('Two')).toHaveAccessibleDescription(/^Two/);
  await page.keyboard.press('Enter');
  await expect(menu(page)).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect(menu(page).getByText('👍')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(button(bubble(page, 'Two'), '👍 1, You')).toBeVisible();
  await expect(actionsOf('Two')).toBeFocused();
  await page.keyboard.press('Shift+Tab');
  await expect(page.getByRole('log')).toBeFocused();

  await bubble(page, 'One').getByText('One').click({ button: 'right' });
  await menu(page).getByText('Reply').click();
  await expect(composer(page)).toBeFocused();
  await actionsOf('One').click();
  await expect(menu(page)).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(actionsOf('One')).toBeFocused();
});

test('in a group, each run has a face that leads to the person, and a name in its own colour', async ({
  page,
  benPage,
  otherBrowser,
  ana,
  ben,
  chat: _,
}) => {
  const cleoPage = await otherBrowser();
  const cleo = await join(cleoPage, 'Cleo');
  const { id: requestId } = await call(benPage, 'POST', '/api/friend-requests', { userId: cleo.id });
  await call(cleoPage, 'PUT', `/api/friend-requests/${requestId}`, { status: 'accepted' });
  const group = await call(benPage, 'POST', '/api/groups', { name: 'Picnic', memberIds: [ana.id, cleo.id] });
  await call(benPage, 'PUT', `/api/groups/${group.id}/look`, { emoji: '🦞' });
  await post(benPage, group, 'Noon?');
  await post(benPage, group, 'Or one?');
  await call(cleoPage, 'POST', `/api/conversations/${group.id}/messages`, {
    clientId: 'reply',
    content: 'Yes',
    replyTo: 1,
  });
  await page.goto(`/messages/group/${group.id}`);

  const colourOf = (text, name) =>
    bubble(page, text)
      .getByText(name, { exact: true })
      .evaluate((node) => getComputedStyle(node).color);
  await expect(link(page, 'About Ben')).toHaveCount(1);
  expect(await colourOf('Yes', 'Cleo')).not.toBe(await colourOf(/^BenNoon/, 'Ben'));
  expect(await colourOf('Yes', 'Ben')).toBe(await colourOf(/^BenNoon/, 'Ben'));
  await button(page, 'About Cleo').click();
  await expect(page.getByRole('dialog')).toContainText(`@${cleo.username}`);
  await checkAccessibility(page);
  await button(page, 'Close').click();
  await link(page, 'About Ben').click();
  await expect(page).toHaveURL(`/friend/${ben.id}`);
  await post(cleoPage, group, 'Coming?');
  await expect(toast(page).locator('[data-emoji=🦞]')).toBeVisible();
});
