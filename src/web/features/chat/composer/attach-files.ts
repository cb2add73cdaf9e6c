import { t } from 'i18next';
import { MAX_ALBUM_PHOTOS } from '#contract/limits.ts';
import type { Drafts } from '../outbox/drafts.ts';
import { type ReadPhoto, readPhoto } from './read-photo.ts';

/** Adds to a draft those of the files that can be sent, and says why any other was left out. */
export async function attachFiles(drafts: Drafts, conversationId: string, files: File[]): Promise<void> {
  const roomLeft = () =>
    MAX_ALBUM_PHOTOS - drafts.photos.get().filter((photo) => photo.conversationId === conversationId).length;
  const photos: ReadPhoto[] = [];
  const refusals: string[] = [];
  for (const file of files) {
    if (photos.length >= roomLeft()) break;
    const outcome = await readPhoto(file);
    if (typeof outcome === 'string') refusals.push(outcome);
    else photos.push(outcome);
  }
  // Another paste may have taken some of the room while these files were read.
  const fitting = photos.slice(0, roomLeft());
  const count = files.length - refusals.length - fitting.length;
  const stills = fitting.filter(({ losesMotion }) => losesMotion).length;
  const problems = [
    refusals[0],
    refusals.length > 1 && t('composer.others_left_out', { count: refusals.length - 1 }),
    count > 0 && t('composer.too_many', { count, limit: MAX_ALBUM_PHOTOS }),
    stills > 0 && t('composer.stills', { count: stills }),
  ];
  drafts.change(conversationId, { problem: problems.filter(Boolean).join(' ') || undefined });
  await drafts.attach(conversationId, fitting);
}
