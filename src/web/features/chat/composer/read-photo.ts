import { t } from 'i18next';
import { MAX_PHOTO_BYTES } from '#contract/limits.ts';
import { losesMotion } from '#core/chat/lost-motion.ts';
import type { PickedPhoto } from '../outbox/outgoing.ts';
import { shrink } from '../outbox/shrink-photo.ts';
import { findPhotoProblem } from './problems.ts';

export interface ReadPhoto extends PickedPhoto {
  losesMotion: boolean;
}

/** An image element knows the size from the file's header, and turns it upright as the server will. */
async function measure(blob: Blob): Promise<number | undefined> {
  const image = new Image();
  await new Promise((done) => Object.assign(image, { onload: done, onerror: done, src: URL.createObjectURL(blob) }));
  URL.revokeObjectURL(image.src);
  return image.naturalWidth / image.naturalHeight || undefined;
}

/** Gives the photo, or the reason why it can't be sent. It copies the bytes, as the file may be gone before it is sent. */
export async function readPhoto(file: File): Promise<ReadPhoto | string> {
  // Other photos are shrunk only when they are sent, so that they show at once.
  const source = file.size > MAX_PHOTO_BYTES ? await shrink(file) : file;
  const refusal = findPhotoProblem(source);
  const bytes = refusal ? undefined : await source.arrayBuffer().catch(() => undefined);
  if (!bytes?.byteLength) return t('composer.left_out', { name: file.name, cause: refusal ?? t('chat.not_a_photo') });
  const blob = new Blob([bytes], { type: source.type });
  return { blob, proportions: await measure(blob), losesMotion: losesMotion(bytes) };
}
