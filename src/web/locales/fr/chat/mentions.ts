import type { mentions as english } from '#web/locales/en/chat/mentions.ts';
import type { Translation } from '#web/locales/translation.ts';

export const mentions: Translation<typeof english> = {
  mentions: {
    list: 'Personnes à mentionner',
    offered_one: '{{count}} personne à mentionner. Entrée pour la choisir.',
    offered_other: '{{count}} personnes à mentionner. Choisis avec les flèches, puis Entrée.',
    more: '{{shown}} sur {{total}}. Tape la suite pour trouver quelqu’un.',
    next: 'Mention suivante',
    silence: 'Couper aussi les mentions',
  },
};
