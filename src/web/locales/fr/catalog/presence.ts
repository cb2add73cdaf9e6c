import type { presence as english } from '#web/locales/en/catalog/presence.ts';
import type { Translation } from '#web/locales/translation.ts';

export const presence: Translation<typeof english> = {
  live: {
    online: 'En ligne',
    connecting: 'Connexion…',
    disconnected: 'La connexion est perdue. Les nouveaux messages arriveront dès son retour.',
    reconnect: 'Réessayer',
    request: '{{name}} t’a envoyé une demande d’ami',
    accepted: '{{name}} a accepté ta demande d’ami',
    declined: '{{name}} a refusé ta demande d’ami',
  },
};
