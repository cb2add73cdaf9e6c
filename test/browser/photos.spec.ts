import { expect } from '@playwright/test';
import { DAY } from '#core/time/instant.ts';
import { animation, plainPhoto } from '#test/harness/albums.ts';
import { checkAccessibility } from './support/accessibility.ts';
import { bubble, bubbles, composer, post, test } from './support/chat.ts';
import { centreOf, press } from './support/finger.ts';
import { call } from './support/fixtures.ts';
import { pinchOpen, postPhotos, viewedPhoto, viewer } from './support/photos.ts';
import { dayIn, host } from './support/plans.ts';
import { button, card, recordRequests } from './support/steps.ts';

const expectViewed = (page, width) => expect(viewedPhoto(page)).toHaveJSProperty('naturalWidth', width);

async function openGallery(page) {
  await button(page, 'Chat options').click();
  await page.getByRole('menuitem', { name: 'Photos' }).click();
  return page.getByRole('dialog', { name: 'Photos', exact: true });
}

test('the viewer loads on use, goes through the whole chat by keyboard, and follows what is deleted', async ({
  page,
  benPage,
  ben,
  chat,
}) => {
  const old = await postPhotos(benPage, chat, [701], 'Long ago');
  for (let index = 0; index < 120; index++) await post(benPage, chat, `Filler ${index}`);
  const { seq, album } = await postPhotos(benPage, chat, [801, 802, 803, 804, 805, 806]);
  await call(page, 'POST', '/api/receipts', { receipts: [{ conversationId: chat.id, read: seq }] });
  const scripts = recordRequests(page, '/assets/');
  await page.goto(`/messages/${ben.id}`);
  await expect(page.getByRole('list', { name: 'Conversations' })).toContainText('6 photos');
  await expect(bubbles(page).last()).toContainText('+2');
  const tile = button(page, 'Photo 2 of 6 from Ben');
  await expect(tile.locator('img')).toHaveJSProperty('naturalHeight', 540);
  expect(scripts.join()).not.toContain('viewer');

  await tile.press('Enter');
  await expectViewed(page, 802);
  await expect(viewer(page)).toContainText(/Ben today, \d\d:\d\d\s*2 of 6/);
  await expect(button(page, 'Delete this photo')).toHaveCount(0);
  expect(scripts.join()).toContain('viewer');
  await checkAccessibility(page);
  await viewedPhoto(page).click();
  await expect(button(page, 'Next photo')).toBeHidden();
  await page.keyboard.press('Escape');
  await expect(tile).toBeFocused();

  await tile.press('Enter');
  await expectViewed(page, 802);
  for (let index = 0; index < 40; index++) await post(benPage, chat, `Later ${index}`);
  // The viewer must outlive the row that opened it.
  const log = page.getByRole('log', { includeHidden: true });
  await expect(async () => {
    await log.evaluate((element) => element.scrollTo(0, element.scrollHeight));
    expect(await log.locator('img').count()).toBe(0);
  }).toPass({ timeout: 10_000 });
  await call(benPage, 'DELETE', `/api/conversations/${chat.id}/messages/${seq}/photos/${album[1].id}`);
  await expectViewed(page, 803);
  await page.keyboard.press('ArrowLeft');
  await expectViewed(page, 801);
  await button(page, 'Previous photo').click();
  await expectViewed(page, 701);
  await expect(viewer(page)).toContainText('Long ago');
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download' }).click();
  expect((await download).suggestedFilename()).toMatch(/^bientot-.*\.webp$/);
  await button(page, 'Show in the chat').click();
  await expect(bubble(page, 'Long ago')).toBeInViewport();

  await button(page, 'Photo from Ben').click();
  await expectViewed(page, 701);
  for (const gone of [seq, old.seq]) await call(benPage, 'DELETE', `/api/conversations/${chat.id}/messages/${gone}`);
  await expect(viewer(page)).toBeHidden();
  await expect(await openGallery(page)).toContainText('No photos yet');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, reducedMotion: 'no-preference' });

  test('from the gallery, photos are swiped and zoomed, and deleted with no connection', async ({
    page,
    context,
    ben,
    chat,
  }) => {
    await postPhotos(page, chat, [801, 802, 803, 804], 'The hike');
    await page.goto(`/messages/${ben.id}`);
    const gallery = await openGallery(page);
    await expect(gallery.getByRole('listitem')).toHaveCount(4);
    const open = async (name, width) => {
      await button(gallery, name).click();
      await expectViewed(page, width);
      await expect(page.locator('[data-cover]')).toHaveCount(0);
    };
    const drag = async (from, to) => {
      const finger = await press(page, from);
      await finger.moveTo(to);
      await finger.lift();
    };
    await open('Photo 1 of 4 from Ana', 801);
    await drag({ x: 320, y: 350 }, { x: 40 });
    await expectViewed(page, 802);
    await drag({ x: 195, y: 300 }, { y: 600 });
    await expect(viewer(page)).toBeHidden();

    await open('Photo 2 of 4 from Ana', 802);
    const { x, y } = await centreOf(viewedPhoto(page));
    await page.mouse.dblclick(x, y);
    const shownWidth = async () => (await viewedPhoto(page).boundingBox()).width;
    await expect.poll(shownWidth).toBeGreaterThan(600);
    await button(page, 'Zoom out').press('Enter');
    await expect.poll(shownWidth).toBe(390);
    await pinchOpen(page, { x, y });
    await expect.poll(shownWidth).toBeGreaterThan(600);
    await page.goBack();
    await expect(viewer(page)).toBeHidden();

    await open('Photo 2 of 4 from Ana', 802);
    await context.setOffline(true);
    for (const left of ['2 of 3', '2 of 2']) {
      await button(page, 'Delete this photo').click();
      await button(page.getByRole('alertdialog'), 'Delete').click();
      await expect(viewer(page)).toContainText(left);
    }
    await context.setOffline(false);
    const stored = async () => (await call(page, 'GET', `/api/conversations/${chat.id}/photos`)).messages[0].album;
    await expect.poll(stored).toMatchObject([{ width: 801 }, { width: 804 }]);
  });
});

test('a GIF plays until it is stopped, but waits with reduced motion; a photo that fails keeps its size', async ({
  page,
  benPage,
  ben,
  chat,
}) => {
  const { photo } = await postPhotos(benPage, chat, [await animation()]);
  await postPhotos(benPage, chat, [400], 'Tall');
  await page.route('**/messages/2/photo*', (route) => route.abort());
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.goto(`/messages/${ben.id}`);
  const gif = page.getByRole('img', { name: 'GIF from Ben' });
  await expect(gif).toHaveAttribute('src', photo.url);
  await button(page, 'Stop the GIF').click();
  await expect(gif).toHaveAttribute('src', photo.previewUrl);

  await expect(bubble(page, 'Tall')).toContainText('Not loaded');
  const { height } = await bubble(page, 'Tall').boundingBox();
  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(bubble(page, 'Tall').getByRole('img', { name: 'Photo from Ben' })).toHaveJSProperty('naturalWidth', 400);
  expect((await bubble(page, 'Tall').boundingBox()).height).toBe(height);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.reload();
  await expect(gif).toHaveAttribute('src', photo.previewUrl);
  await gif.click();
  await expect(viewedPhoto(page)).toHaveAttribute('src', photo.previewUrl);
  await button(viewer(page), 'Play the GIF').click();
  await expect(viewedPhoto(page)).toHaveAttribute('src', photo.url);
});

test('photos that are added to a past plan show on its page, for everyone who was in it', async ({
  page,
  benPage,
  ben,
  chat,
}) => {
  const today = { startDate: dayIn(0), endDate: dayIn(0), startTime: undefined };
  const { id } = await host(page, { inviteeIds: [ben.id], conversationId: chat.id, ...today });
  // The server takes no plan that has passed, so it is Ben's clock that moves on.
  await benPage.clock.install({ time: Date.now() + 2 * DAY });
  for (const each of [page, benPage]) await each.goto(`/events/${id}`);
  await expect(card(benPage, 'Photos')).toContainText('None yet');

  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Add photos').click();
  const files = [801, 802].map(async (width) => ({
    name: 'a.jpg',
    mimeType: 'image/jpeg',
    buffer: await plainPhoto(width),
  }));
  await (await chooser).setFiles(await Promise.all(files));
  await expect(button(page, 'Remove photo 2')).toBeVisible();
  await composer(page).fill('What a night');
  await composer(page).press('Enter');

  await expect(card(benPage, 'Photos').getByRole('listitem')).toHaveCount(2);
  await button(benPage, 'Photo 2 of 2 from Ana').click();
  await expectViewed(benPage, 802);
  await button(benPage, 'Show in the chat').click();
  await expect(bubble(benPage, 'What a night')).toBeVisible();
});
