import type { reactions as english } from '#web/locales/en/chat/reactions.ts';
import type { Translation } from '#web/locales/translation.ts';

export const reactions: Translation<typeof english> = {
  reactions: {
    more: 'Autres réactions',
    title: 'Réagir',
    insert: 'Insérer un emoji',
    list: 'Réactions',
    all: 'Toutes {{total}}',
    see_all: 'Voir les {{total}} réactions',
    none: 'Ce message n’a aucune réaction.',
    take_back: 'Retirer la mienne',
    add: 'Réagir avec {{emoji}}',
    former_member: 'Ancien membre',
    about: 'À propos {{name, de}}',
  },
};
