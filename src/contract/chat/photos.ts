import { z } from 'zod';
import { askedId } from '../dependencies.ts';
import { MAX_PAGE_SIZE, PAGE_SIZE } from '../limits.ts';
import { defineRoute } from '../route.ts';
import { byId, counterInText, id } from '../values.ts';
import { message } from './messages.ts';

export const photoPage = z.object({
  messages: z.array(message).describe('Oldest first. Each has a photo, and none is from someone whom I have blocked'),
  hasMore: z.boolean(),
});

export const photos = {
  listPhotos: defineRoute({
    method: 'GET',
    path: '/api/conversations/:id/photos',
    summary: 'The messages that have photos, forward from `after` or else back from `before`',
    access: 'user',
    params: byId,
    query: z.object({
      after: counterInText.optional(),
      before: counterInText.optional(),
      limit: counterInText.pipe(z.number().min(1).max(MAX_PAGE_SIZE)).default(PAGE_SIZE),
    }),
    reply: photoPage,
    dependsOn: [{ kind: 'conversation', id: askedId }, { kind: 'photos', id: askedId }, 'friendships', 'profile'],
  }),
  removePhoto: defineRoute({
    method: 'DELETE',
    path: '/api/conversations/:id/messages/:seq/photos/:photoId',
    summary: 'Delete one photo of a message of mine, for everyone. A message that is left empty is deleted',
    access: 'user',
    params: byId.extend({ seq: counterInText, photoId: id }),
    reply: message,
    rateLimits: ['message'],
  }),
};
