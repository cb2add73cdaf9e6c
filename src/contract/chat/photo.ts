import { z } from 'zod';
import { image } from '../images.ts';

export const photo = image.extend({
  previewUrl: z.string().optional().describe('A small still of it, for lists'),
  isAnimated: z.boolean().optional().describe('The image at `url` moves'),
});

export const albumPhoto = photo.extend({ id: z.string() });

export type Photo = z.input<typeof photo> & { id?: string };
