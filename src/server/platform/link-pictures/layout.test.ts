import { randomBytes } from 'node:crypto';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { drawPicture } from './layout.ts';

const picture = { cover: 'party', photoId: null, emoji: '🎂', title: 'Zoé', headline: 'Friday 12 March', note: '' };

const NOISE = sharp(
  randomBytes(1200 * 466 * 3).map((value) => (value & 1) * 255),
  { raw: { width: 1200, height: 466, channels: 3 } },
);
const blank = (width, height) => sharp({ create: { width, height, channels: 4, background: '#ffffff00' } });

test.for([
  ['a busy cover and a dense title', { title: '鬱🎉'.repeat(40) }],
  ['a photo of pure noise', {}, NOISE],
  ['a transparent photo of one pixel', {}, blank(1, 1)],
  ['a photo that is a tall strip', {}, blank(2, 1600)],
])('a picture with %s is 1200×630 and under 300 kB', async ([, changes, photo]) => {
  const bytes = await drawPicture({ picture: { ...picture, ...changes }, photo: await photo?.png().toBuffer() });
  expect(await sharp(bytes).metadata()).toMatchObject({ format: 'jpeg', width: 1200, height: 630 });
  expect(bytes.length).toBeLessThan(300_000);
});
