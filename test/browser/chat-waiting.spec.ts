// The composer, and messages that have not gone yet.
import { expect } from '@playwright/test';
import sharp from 'sharp';
import { MAX_PHOTO_BYTES } from '#contract/limits.ts';
import { phonePhoto } from '#test/harness/images.ts';
import { checkAccessibility } from './support/accessibility.ts';
import { bubble, bubbles, composer, expectTexts, post, sign, storedTexts, test, write } from './support/chat.ts';
import { waitForWorker } from './support/device.ts';
import { call } from './support/fixtures.ts';
import { button, toast } from './support/steps.ts';

const SENDS = '**/api/conversations/*/messages';
const UPLOADS = '**/api/images?*';
const NOT_A_PHOTO = { name: 'broken.png', mimeType: 'image/png', buffer: Buffer.from('no') };

const photoFile = async () => ({ name: 'photo.jpg', mimeType: 'image/jpeg', buffer: await phonePhoto() });
const attached = (page) => page.getByRole('list', { name: 'Photos' }).getByRole('listitem');
const storedIn = async (page, { id }) => (await call(page, 'GET', `/api/conversations/${id}/messages`)).messages;

async function attach(page, ...files) {
  await page.locator('input[type=file]').setInputFiles(files);
  await expect(attached(page)).toHaveCount(files.length);
}

async function chooseForWaiting(page, text, name) {
  await button(bubble(page, text), 'Edit or cancel').click();
  await page.getByRole('menuitem', { name }).click();
}

test('a photo that hangs says so, and can be retried, put last or cancelled', async ({ page, ben, chat }) => {
  await page.clock.install();
  await page.goto(`/messages/${ben.id}`);
  let tries = 0;
  await page.route(UPLOADS, () => tries++);
  await attach(page, await photoFile());
  await write(page, 'The view');
  await write(page, 'Where are you?');
  await expect(page.getByRole('progressbar', { name: 'Upload' })).toHaveText('0%');
  await expect.poll(() => tries).toBe(1);
  await page.clock.runFor(6000);
  await expect(page.getByText('Your photo isn’t getting through yet. 1 later message is waiting.')).toBeVisible();
  await checkAccessibility(page);
  await page.clock.runFor(15_000);
  await expect.poll(() => tries).toBe(2);
  await button(page, 'Try again').click();
  await expect.poll(() => tries).toBe(3);

  await button(page, 'Send the rest first').click();
  await expect(page.getByRole('log')).toBeFocused();
  await expect.poll(() => storedTexts(page, chat)).toEqual(['Where are you?']);
  await expect.poll(() => tries).toBe(4);
  await write(page, 'Never mind');
  await chooseForWaiting(page, 'The view', 'Don’t send');
  await expectTexts(page, ['Where are you', 'Never mind']);
  await expect.poll(() => storedTexts(page, chat)).toEqual(['Where are you?', 'Never mind']);
});

test('a waiting message is edited or cancelled, offline or after a lost reply', async ({
  page,
  context,
  ben,
  chat,
}) => {
  await page.routeWebSocket('**/ws', (socket) => socket.close());
  await page.goto(`/messages/${ben.id}`);
  await expect(page.getByText('No messages yet')).toBeVisible();
  await context.setOffline(true);
  for (const text of ['One', 'Too', 'Oops']) await write(page, text);
  await composer(page).fill('My draft');
  await chooseForWaiting(page, 'Oops', 'Don’t send');
  await expect(page.getByRole('log')).toBeFocused();
  await chooseForWaiting(page, 'Too', 'Edit');
  await expect(composer(page)).toHaveValue('Too');
  await write(page, 'Two');
  await expect(composer(page)).toHaveValue('My draft');
  await context.setOffline(false);
  await expect(sign(page, 'Sent')).toHaveCount(2);
  expect(await storedIn(page, chat)).toMatchObject([{ content: 'One' }, { content: 'Two', editedAt: null }]);

  // From here the server stores each first try, and the page hears nothing of it.
  await page.route('**/changes?*', (route) => route.abort());
  const tried = new Set();
  await page.route(SENDS, async (route) => {
    const clientId = route.request().postDataJSON()?.clientId;
    if (!clientId || tried.has(clientId)) return route.continue();
    tried.add(clientId);
    await route.fetch();
  });
  await write(page, 'Tree');
  await expect.poll(() => storedTexts(page, chat)).toContain('Tree');
  await chooseForWaiting(page, 'Tree', 'Edit');
  await write(page, 'Three');
  await expect.poll(() => storedTexts(page, chat)).toEqual(['One', 'Two', 'Three']);
  await write(page, 'Secret');
  await expect.poll(() => storedTexts(page, chat)).toContain('Secret');
  await chooseForWaiting(page, 'Secret', 'Don’t send');
  await expect.poll(async () => (await storedIn(page, chat)).at(-1)).toMatchObject({ seq: 4, isDeleted: true });
});

test('a refused photo stays with its caption, holds up nothing, and can be taken out', async ({ page, ben, chat }) => {
  await page.goto(`/messages/${ben.id}`);
  await attach(page, await photoFile(), NOT_A_PHOTO, await photoFile());
  await write(page, 'The trip');
  await write(page, 'Later');
  await composer(page).fill('My draft');
  await expect(bubble(page, 'The trip').getByRole('alert')).toHaveText(/^Not sent: Photo 2: .*(photo|image|picture)/i);
  await expect.poll(() => storedTexts(page, chat)).toEqual(['Later']);
  await page.reload();
  await expect(composer(page)).toHaveValue('My draft');
  await expect(sign(page.getByRole('list', { name: 'Conversations' }), 'Message not sent')).toBeVisible();

  await chooseForWaiting(page, 'The trip', 'Edit');
  await button(page, 'Remove photo 2').click();
  await button(page, 'Save').click();
  await expect.poll(() => storedTexts(page, chat)).toEqual(['Later', 'The trip']);
  expect((await storedIn(page, chat))[1].album).toHaveLength(2);
  await expect(composer(page)).toHaveValue('My draft');
});

test('a rate limit only delays a message, and a photo too large for a proxy holds up nothing', async ({
  page,
  ben,
  chat,
}) => {
  await page.goto(`/messages/${ben.id}`);
  await expect(page.getByText('No messages yet')).toBeVisible();
  await page.route(UPLOADS, (route) => route.fulfill({ status: 413, contentType: 'text/html', body: '<h1>413</h1>' }));
  let isLimited = true;
  await page.route(SENDS, (route) => {
    if (!isLimited || route.request().method() !== 'POST') return route.continue();
    isLimited = false;
    return route.fulfill({ status: 429, json: { code: 'rate_limited', message: 'Too fast' } });
  });
  await attach(page, await photoFile());
  await write(page, 'The view');
  await write(page, 'One');
  await write(page, 'Two');
  await expect(bubble(page, 'The view').getByRole('alert')).toHaveText('Not sent: It is too large for this server.');
  await expect.poll(() => storedTexts(page, chat)).toEqual(['One', 'Two']);
});

test('an edit that comes too late is reported, and leaves nothing in the outbox', async ({
  page,
  context,
  ben,
  chat,
}) => {
  await page.goto(`/messages/${ben.id}`);
  await expect(page.getByText('No messages yet')).toBeVisible();
  await context.setOffline(true);
  await write(page, 'Tree');
  await chooseForWaiting(page, 'Tree', 'Edit');
  await expect(composer(page)).toHaveValue('Tree');
  await context.setOffline(false);
  await expect.poll(() => storedTexts(page, chat)).toEqual(['Tree']);
  await call(page, 'DELETE', `/api/friends/${ben.id}`);
  await write(page, 'Three');
  await expect(toast(page)).toContainText('Your change wasn’t saved');
  await expect(sign(page, 'Message not sent')).toHaveCount(0);
});

test('a HEIC photo that the browser can read is sent as a JPEG', async ({ page, ben, chat }) => {
  // Chromium can't read HEIC. A bitmap of one pixel stands in, as the browser can read that and the server can't.
  const bitmap = '424d1e000000000000001a0000000c00000001000100010018000000ff00';
  await page.goto(`/messages/${ben.id}`);
  await attach(page, { name: 'IMG_0001.HEIC', mimeType: 'image/heic', buffer: Buffer.from(bitmap, 'hex') });
  await write(page, 'From an iPhone');
  await expect(sign(page, 'Sent')).toBeVisible();
  expect(await storedIn(page, chat)).toMatchObject([{ photo: { width: 1, height: 1 } }]);
});

test('a photo over the limit is shrunk to fit, waits at its own height, and lost motion is announced', async ({
  page,
  ben,
  chat: _,
}) => {
  await page.goto(`/messages/${ben.id}`);
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(UPLOADS, (route) => released.then(() => route.continue()));
  const photo = await photoFile();
  await attach(page, { ...photo, buffer: Buffer.concat([photo.buffer, Buffer.alloc(MAX_PHOTO_BYTES)]) });
  await write(page, 'Tall');
  await expect(page.getByRole('progressbar', { name: 'Upload' })).toBeVisible();
  const heightOfPhoto = async () => (await bubble(page, 'Tall').locator('img').boundingBox()).height;
  const whileWaiting = await heightOfPhoto();
  release();
  await expect(sign(page, 'Sent')).toBeVisible();
  expect(await heightOfPhoto()).toBeCloseTo(whileWaiting, 0);

  await attach(page, { name: 'wave.avif', mimeType: 'image/avif', buffer: Buffer.from('\0\0\0\x10ftypavis\0\0\0\0') });
  await expect(composer(page)).toHaveAccessibleDescription(/^1 animation will be sent as a still/);
});

/** Runs in the page. Hands it files as a paste or a drop does. */
function giveFiles(box, { way, bytes, names }) {
  const data = new DataTransfer();
  for (const name of names)
    data.items.add(
      new File([new Uint8Array(bytes)], name, { type: name.endsWith('jpg') ? 'image/jpeg' : 'text/plain' }),
    );
  const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
  box.dispatchEvent(way === 'paste' ? new ClipboardEvent(way, options) : new DragEvent(way, options));
}

test('photos are picked, pasted and dropped into one album, and a large one is shrunk first', async ({
  page,
  ben,
  chat,
}) => {
  await page.goto(`/messages/${ben.id}`);
  const noise = { type: 'gaussian', mean: 128, sigma: 12 };
  const create = { width: 4000, height: 3000, channels: 3, background: 'grey', noise };
  const buffer = await sharp({ create }).withMetadata({ orientation: 6 }).jpeg({ quality: 90 }).toBuffer();
  await button(page, 'Add to the chat').click();
  await checkAccessibility(page);
  const chooser = page.waitForEvent('filechooser');
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Photos/ })
    .click();
  await (await chooser).setFiles({ name: 'large.jpg', mimeType: 'image/jpeg', buffer });
  await expect(attached(page)).toHaveCount(1);

  const bytes = [...(await phonePhoto())];
  await composer(page).evaluate(giveFiles, { way: 'paste', bytes, names: ['a.jpg', 'b.jpg'] });
  await expect(attached(page)).toHaveCount(3);
  await composer(page).evaluate(giveFiles, { way: 'dragover', bytes, names: ['c.jpg'] });
  await expect(page.getByText('Drop photos here')).toBeVisible();
  await composer(page).evaluate(giveFiles, { way: 'drop', bytes, names: ['notes.txt', ...Array(29).fill('c.jpg')] });
  await expect(attached(page)).toHaveCount(30);
  await expect(composer(page)).toHaveAccessibleDescription(/“notes.txt” was left out.*30 photos, so 2 were left out/);
  await expect(page.getByText('Drop photos here')).toBeHidden();

  await page.evaluate(() => {
    const { send } = XMLHttpRequest.prototype;
    window.sizes = [];
    XMLHttpRequest.prototype.send = function (body) {
      window.sizes.push(body.size);
      send.call(this, body);
    };
  });
  await button(page, 'Send').click();
  await expect(sign(page, 'Sent')).toBeVisible({ timeout: 60_000 });
  const [{ album }] = await storedIn(page, chat);
  expect(album).toHaveLength(30);
  expect(album[0]).toMatchObject({ width: 1200, height: 1600 });
  expect(await page.evaluate(() => window.sizes[0])).toBeLessThan(buffer.length / 2);
});

/** Runs in the page. */
function confirmAsSafari(box) {
  box.dispatchEvent(new CompositionEvent('compositionend', { bubbles: true, data: box.value }));
  box.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', keyCode: 229, bubbles: true, cancelable: true }));
}

test('the Enter that confirms an input method’s word sends nothing', async ({ page, ben, chat }) => {
  await page.goto(`/messages/${ben.id}`);
  await composer(page).fill('あした');
  await composer(page).evaluate(confirmAsSafari);
  await composer(page).pressSequentially('!');
  await composer(page).press('Enter');
  await expect.poll(() => storedTexts(page, chat)).toEqual(['あした!']);

  await button(page, 'Add to the chat').click();
  await button(page.getByRole('dialog'), /^Poll/).click();
  const question = page.getByRole('dialog').getByRole('textbox').first();
  await question.fill('どこ');
  await question.evaluate(confirmAsSafari);
  await expect(question).toBeFocused();
});

test('an outbox and a draft that release 0.1.0 stored open, and are sent once', async ({ page, ana, ben, chat }) => {
  await page.goto('/terms-of-service');
  const stored = { userId: ana.id, conversationId: chat.id, bytes: [...(await phonePhoto())] };
  await page.evaluate(async ({ userId, conversationId, bytes }) => {
    const photo = new Blob([new Uint8Array(bytes)], { type: 'image/jpeg' });
    const waiting = (clientId, more) => ({ conversationId, clientId, createdAt: new Date().toISOString(), ...more });
    const opening = indexedDB.open('bientot-unsent');
    opening.onupgradeneeded = () => opening.result.createObjectStore('outbox');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const transaction = opening.result.transaction('outbox', 'readwrite');
    const messages = [waiting('one', { content: 'One' }), waiting('two', { content: 'Two', photo, replyTo: 1 })];
    transaction.objectStore('outbox').put(messages, userId);
    transaction.objectStore('outbox').put([{ conversationId, photo }], `${userId}/photos`);
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
  }, stored);
  await page.goto(`/messages/${ben.id}`);
  await expect(sign(page, 'Sent')).toHaveCount(2);
  await page.reload();
  await expect(attached(page)).toHaveCount(1);
  await write(page, 'Three');
  await expect(sign(page, 'Sent')).toHaveCount(3);
  await expect(attached(page)).toHaveCount(0);
  expect(await storedIn(page, chat)).toMatchObject([
    { clientId: 'one', photo: null },
    { clientId: 'two', photo: { width: 20 }, replyTo: 1 },
    { content: 'Three', photo: { width: 20 } },
  ]);
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow', viewport: { width: 390, height: 844 } });

  test('offline, a chat that this device never opened can be written in', async ({
    page,
    context,
    benPage,
    ben,
    chat,
  }) => {
    const group = await call(page, 'POST', '/api/groups', { name: 'Hikers', memberIds: [ben.id] });
    await post(benPage, group, 'Who comes?');
    await post(benPage, chat, 'Tonight?');
    await page.goto('/messages');
    await waitForWorker(page);
    await context.setOffline(true);
    for (const name of ['Hikers', 'Tonight']) {
      await page.getByRole('list', { name: 'Conversations' }).getByRole('link', { name }).click();
      await write(page, 'Me');
      await expect(page.getByText('These messages aren’t on this device')).toBeVisible();
      await expect(sign(bubbles(page), 'Sending')).toBeVisible();
      if (name === 'Hikers') await page.goBack();
    }
    await composer(page).fill('Half a sent');
    await context.setOffline(false);
    await expectTexts(page, ['Tonight', 'Me']);
    await expect(composer(page)).toBeFocused();
    await expect.poll(() => storedTexts(page, group)).toContain('Me');
  });
});
