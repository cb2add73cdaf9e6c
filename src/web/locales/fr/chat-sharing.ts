import type { chatSharing as english } from '#web/locales/en/chat-sharing.ts';
import type { Translation } from '#web/locales/translation.ts';

export const chatSharing: Translation<typeof english> = {
  sharing_in: {
    title: 'Partager',
    what: 'Ce que tu partages',
    to_chat: 'Dans une discussion',
    to_chat_hint: 'Tu pourras le modifier avant de l’envoyer.',
    search: 'Chercher un ami ou un groupe',
    to_park: 'Comme idée dans Le Parc',
    first_photo: 'Une idée ne prend que la première photo.',
    discard: 'Ne pas partager',
    to_messages: 'Voir tes discussions',
    none: 'Rien n’attend d’être partagé',
    none_hint: 'Dans une autre appli, touche Partager et choisis Bientôt.',
    lost: 'Bientôt n’a rien reçu',
    lost_hint: 'Rien n’a été envoyé. Partage-le à nouveau depuis l’autre appli, ou ajoute-le depuis une discussion.',
  },
};
