import { messages } from '#contract/chat/messages.ts';
import { photos } from '#contract/chat/photos.ts';
import { accessConversation } from '#server/features/groups/access.ts';
import type { Context } from '#server/platform/context.ts';
import type { Router } from '#server/platform/http/router.ts';
import { serveImage } from '#server/platform/images/store.ts';
import { accessMessage } from './access.ts';
import { photoIdsOf } from './album.ts';
import { removePhoto } from './message-actions.ts';
import { accessGallery } from './photo-access.ts';
import { presentMessage, presentPage } from './present.ts';

export function mountPhotos(ctx: Context, route: Router): void {
  route(messages.photo, async ({ user, params, query: { v = '', size } }) => {
    const row = await accessMessage(ctx, await accessConversation(ctx, user, params.id), params.seq);
    return serveImage(ctx, photoIdsOf(row).find((id) => id.startsWith(v)) ?? null, { rendition: size });
  });

  route(photos.listPhotos, async ({ user, params, query }) =>
    presentPage(await accessGallery(ctx, await accessConversation(ctx, user, params.id), query)),
  );

  route(photos.removePhoto, async ({ user, params }) => {
    const membership = await accessConversation(ctx, user, params.id);
    return presentMessage(await removePhoto(ctx, membership, params.seq, params.photoId));
  });
}
