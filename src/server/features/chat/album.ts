import type { Message } from '#contract/chat/messages.ts';
import type { Context } from '#server/platform/context.ts';
import { fromJson, toJson } from '#server/platform/db/json.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { attachImages, presentImage } from '#server/platform/images/store.ts';
import type { MessageRow, StoredPhoto } from './rows.ts';

type Holder = Pick<MessageRow, 'conversationId' | 'seq' | 'photo'>;

export function unpackAlbum({ photo }: Pick<MessageRow, 'photo'>): StoredPhoto[] {
  if (!photo) return [];
  const { others = [], ...first } = fromJson(photo);
  return [first, ...others];
}

export function packAlbum([first, ...others]: StoredPhoto[]): MessageRow['photo'] {
  if (!first) return null;
  return toJson(others.length > 0 ? { ...first, others } : first);
}

export const photoIdsOf = (row: Pick<MessageRow, 'photo'>) => unpackAlbum(row).map(({ id }) => id);

/** Gives the `photo` of a new message. If one upload is refused, none is attached. */
export async function attachAlbum(
  ctx: Context,
  userId: string,
  { photoId = '', photoIds }: { photoId?: string; photoIds?: string[] },
): Promise<MessageRow['photo'] | ApiError> {
  const photos = await attachImages(ctx, userId, photoIds ?? [photoId]);
  return photos ? packAlbum(photos) : new ApiError('not_found', { field: photoIds ? 'photoIds' : 'photoId' });
}

function presentPhoto({ conversationId, seq }: Holder, stored: StoredPhoto) {
  const image = presentImage(`/api/conversations/${conversationId}/messages/${seq}/photo`, stored);
  return { ...image, previewUrl: `${image.url}&size=preview`, isAnimated: stored.isAnimated };
}

export function presentFirstPhoto(row: Holder): Message['photo'] {
  return row.photo && presentPhoto(row, fromJson(row.photo));
}

export function presentAlbum(row: Holder): Message['album'] {
  const photos = unpackAlbum(row);
  return photos.length > 1 ? photos.map((stored) => ({ id: stored.id, ...presentPhoto(row, stored) })) : undefined;
}
