import { plainPhoto } from '#test/harness/albums.ts';
import { call, unique } from './fixtures.ts';

/** Posts an album. Each image is its bytes, or the width of a plain photo. */
export async function postPhotos(page, { id }, images, content = '') {
  const photoIds = [];
  for (const image of images) {
    const data = typeof image === 'number' ? await plainPhoto(image, 600) : image;
    const reply = await page.request.post('/api/images', { data, headers: { 'content-type': 'image/jpeg' } });
    photoIds.push((await reply.json()).id);
  }
  return call(page, 'POST', `/api/conversations/${id}/messages`, { clientId: unique('album'), content, photoIds });
}

export const viewer = (page) => page.getByRole('dialog', { name: 'Photo viewer' });
export const viewedPhoto = (page) => viewer(page).locator('.yarl__slide_current img');

/** Moves two real fingers apart. */
export async function pinchOpen(page, { x, y }) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...offsets) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: offsets.map((dx, id) => ({ id, x: x + dx, y })) });
  await send('touchStart', -30, 30);
  for (const spread of [50, 70, 90, 110]) await send('touchMove', -spread, spread);
  await send('touchEnd');
}
