import { MEGABYTE } from '#contract/limits.ts';
import { openPhoto } from '#web/features/accounts/crop/open-photo.ts';

const JPEG_QUALITY = 0.9;

/** An iPhone's own format. Safari can read it, and the server can't. */
const HEIC = /^image\/hei[cf]/;

/**
 * Gives a smaller JPEG of a camera's photo, which is several times larger than what the server keeps, as a phone's line is
 * slowest upwards. A HEIC photo becomes a JPEG whatever its size.
 */
export async function shrink(photo: Blob): Promise<Blob> {
  const isHeic = HEIC.test(photo.type);
  if (!isHeic && (photo.type !== 'image/jpeg' || photo.size < MEGABYTE)) return photo;
  // The server says what is wrong with a file that the browser can't read.
  const canvas = await openPhoto(photo).catch(() => undefined);
  const jpeg = canvas && (await new Promise<Blob | null>((done) => canvas.toBlob(done, 'image/jpeg', JPEG_QUALITY)));
  return jpeg && (isHeic || jpeg.size < photo.size) ? jpeg : photo;
}
