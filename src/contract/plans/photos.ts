import { z } from 'zod';
import { photoPage } from '../chat/photos.ts';
import { askedId } from '../dependencies.ts';
import { defineRoute } from '../route.ts';
import { byId, plainDate } from '../values.ts';

export const planPhotos = {
  list: defineRoute({
    method: 'GET',
    path: '/api/events/:id/photos',
    summary: 'The latest photos of a plan: those of its own chat, and those sent around its time where it was posted',
    access: 'user',
    params: byId,
    query: z.object({ date: plainDate.optional().describe('One date of a series') }),
    reply: photoPage,
    dependsOn: [{ kind: 'plan', id: askedId }, 'photos', 'conversation', 'friendships', 'profile'],
  }),
  openChat: defineRoute({
    method: 'POST',
    path: '/api/events/:id/photo-chat',
    summary: "Open the conversation in which a photo that is sent now will show on the plan's page",
    access: 'user',
    params: byId,
    reply: z.object({ conversationId: z.string() }),
  }),
};
