import { album } from './chat/album.ts';
import { composer } from './chat/composer.ts';
import { finding } from './chat/finding.ts';
import { mentions } from './chat/mentions.ts';
import { reactions } from './chat/reactions.ts';

export const chat = {
  ...album,
  ...composer,
  ...finding,
  ...mentions,
  ...reactions,
};
