import type { accounts as english } from '#web/locales/en/catalog/accounts.ts';
import type { Translation } from '#web/locales/translation.ts';

export const accounts: Translation<typeof english> = {
  session: {
    login_required: 'Connecte-toi pour accéder à cette page',
    session_expired: 'Session expirée',
    logging_in_again: 'Ta session est terminée. Reconnexion en cours…',
    failed: 'Échec de l’authentification',
  },
};
