import { expect } from '@playwright/test';
import sharp from 'sharp';
import { MEGABYTE } from '#contract/limits.ts';
import { call, join, test } from './support/fixtures.ts';
import { button, card } from './support/steps.ts';

const COLOURS = ['red', 'green', 'blue', 'yellow'];

/** A 5 MB photo from a phone held upright. Seen upright, its quarters are red and green, above blue and yellow. */
async function largePhoto(width = 4000, height = 3000) {
  const [red, green, blue, yellow] = [
    [255, 0, 0],
    [0, 255, 0],
    [0, 0, 255],
    [255, 255, 0],
  ];
  const jpeg = await sharp(Buffer.from([green, yellow, red, blue].flat()), {
    raw: { width: 2, height: 2, channels: 3 },
  })
    .resize(width, height, { fit: 'fill', kernel: 'nearest' })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  return Buffer.concat([jpeg], 5 * MEGABYTE);
}

async function startCropping(page, buffer) {
  await join(page);
  await page.goto('/profile/about');
  await page.getByLabel('Choose a picture').setInputFiles({ name: 'me.jpg', mimeType: 'image/jpeg', buffer });
  await expect(page.getByRole('alert')).toContainText('Please select an image smaller than 3MB');
  await button(page, 'Crop and shrink').click();
  return page.getByRole('application', { name: 'Your photo' });
}

/** The colours at the corners of the picture that the server kept, in reading order. */
async function savedCorners(page) {
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(card(page, 'About you').getByRole('alert')).toBeHidden();
  const { profileImageUrl } = await call(page, 'GET', '/api/auth/user');
  const picture = sharp(await (await page.request.get(profileImageUrl)).body());
  const pixels = await picture.resize(8, 8).removeAlpha().raw().toBuffer();
  return [0, 7, 56, 63].map((place) => {
    const [red, green, blue] = [...pixels.subarray(place * 3, place * 3 + 3)].map((level) => level > 128);
    return blue ? 'blue' : red && green ? 'yellow' : red ? 'red' : 'green';
  });
}

test('a photo of 48 megapixels is shrunk, and stays upright', async ({ page }) => {
  await startCropping(page, await largePhoto(8000, 6000));
  await button(page, 'Use this picture').click();
  expect(await savedCorners(page)).toEqual(COLOURS);
});

test('the keyboard zooms and moves the photo, and a failed upload keeps the crop', async ({ page }) => {
  await expect(await startCropping(page, await largePhoto())).toBeFocused();
  await page.getByRole('slider', { name: 'Zoom' }).press('End');
  await page.keyboard.press('Shift+Tab');
  for (let step = 0; step < 15; step++) for (const key of ['ArrowLeft', 'ArrowDown']) await page.keyboard.press(key);
  await page.route('**/api/profile/picture', (route) => route.abort());
  await button(page, 'Use this picture').press('Enter');
  await expect(page.getByRole('dialog').getByRole('alert')).toBeVisible();
  await page.unroute('**/api/profile/picture');
  await button(page, 'Use this picture').press('Enter');
  expect(await savedCorners(page)).toEqual(Array(4).fill('green'));
});

test('two fingers zoom, one drags, and a tap centres', async ({ otherBrowser }) => {
  const page = await otherBrowser({ hasTouch: true, viewport: { width: 390, height: 844 } });
  const frame = await startCropping(page, await largePhoto());
  // This waits for the dialog to stop moving.
  await frame.hover();
  const { x, y, width } = await frame.boundingBox();
  const screen = await page.context().newCDPSession(page);
  /** Each step has the places of the fingers, as shares of the frame. */
  async function touch(...steps) {
    for (const [index, fingers] of steps.entries()) {
      const touchPoints = fingers.map(([right, down], id) => ({ x: x + right * width, y: y + down * width, id }));
      await screen.send('Input.dispatchTouchEvent', { type: index ? 'touchMove' : 'touchStart', touchPoints });
    }
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  await touch(
    [
      [0.4, 0.5],
      [0.6, 0.5],
    ],
    [
      [0.1, 0.5],
      [0.9, 0.5],
    ],
  );
  await expect(page.getByRole('slider', { name: 'Zoom' })).toHaveValue('4');
  await touch([[0.1, 0.5]], [[0.9, 0.5]]);
  for (let taps = 0; taps < 2; taps++) await touch([[0.5, 0.9]]);
  await button(page, 'Use this picture').tap();
  expect(await savedCorners(page)).toEqual(Array(4).fill('blue'));
});

test('a file that the browser cannot read says what to choose instead', async ({ page }) => {
  await startCropping(page, Buffer.alloc(5 * MEGABYTE));
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('This browser can’t open this file');
  await button(page, 'Back').click();
  await expect(button(page, 'Crop and shrink')).toBeFocused();
});
