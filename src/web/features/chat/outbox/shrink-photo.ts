import { MEGABYTE } from '#contract/limits.ts';
import { openPhoto } from '#web/features/accounts/crop/open-photo.ts';

const JPEG_QUALITY = 0.9;

/** A camera's photo is several times larger than what the server keeps, and a phone's line is slowest upwards. */
export async function shrink(photo: Blob): Promise<Blob> {
  if (photo.type !== 'image/jpeg' || photo.size < MEGABYTE) return photo;
  // The server says what is wrong with a file that the browser can't read.
  const canvas = await openPhoto(photo).catch(() => undefined);
  const smaller = canvas && (await new Promise<Blob | null>((done) => canvas.toBlob(done, photo.type, JPEG_QUALITY)));
  return smaller && smaller.size < photo.size ? smaller : photo;
}
