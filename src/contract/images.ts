import { z } from 'zod';
import { user } from './accounts/accounts.ts';
import { MAX_PHOTO_BYTES, MAX_PICTURE_BYTES } from './limits.ts';
import { defineRoute } from './route.ts';
import { byId, clientId } from './values.ts';

export const image = z.object({ url: z.string(), width: z.number(), height: z.number() });

export const images = {
  upload: defineRoute({
    method: 'POST',
    path: '/api/images',
    summary: 'Upload a photo, to attach to something within a day. It is re-encoded, without its metadata',
    access: 'user',
    query: z.object({ clientId }),
    takes: 'image/*',
    reply: z.object({ id: z.string() }),
    status: 201,
    rateLimits: ['upload'],
    maxBodyBytes: MAX_PHOTO_BYTES,
  }),
  getOwn: defineRoute({
    method: 'GET',
    path: '/api/images/:id',
    summary: 'An image that I uploaded',
    access: 'user',
    params: byId,
    gives: 'image/webp',
  }),
  setPicture: defineRoute({
    method: 'PUT',
    path: '/api/profile/picture',
    summary: 'Set my profile picture. It is cropped to a square',
    access: 'user',
    takes: 'image/*',
    reply: user,
    rateLimits: ['upload'],
    maxBodyBytes: MAX_PICTURE_BYTES,
  }),
  removePicture: defineRoute({
    method: 'DELETE',
    path: '/api/profile/picture',
    summary: 'Remove my profile picture',
    access: 'user',
    reply: user,
  }),
  getPicture: defineRoute({
    method: 'GET',
    path: '/api/pictures/:id',
    summary: "Someone's current profile picture. Only those who may see the person are given its id",
    access: 'user',
    params: byId,
    gives: 'image/webp',
  }),
};
