import type { notifications as english } from '#web/locales/en/catalog/notifications.ts';
import type { Translation } from '#web/locales/translation.ts';

export const notifications: Translation<typeof english> = {
  push: {
    label: 'Notifications sur cet appareil',
    hint: 'Même quand l’appli est fermée. Elles activent aussi « Rester connecté » ici.',
    pending: 'Vérification des notifications sur cet appareil…',
    stopped: 'Les notifications sont coupées sur cet appareil',
    ask: 'Ne rate aucun message',
    ask_hint:
      'Reçois les messages et les invitations même quand l’appli est fermée. Cela active aussi « Rester connecté » ici.',
    accept: 'Activer les notifications',
    line: 'Recevoir les notifications\u00a0? Ta session restera ouverte.',
    turn_on: 'Activer',
    install: 'Pour les notifications, ajoute Bientôt à l’écran d’accueil.',
    how: 'Voir',
    later: 'Plus tard',
    on: 'Notifications activées',
    on_hint: 'Ta session reste ouverte sur cet appareil, {{days}} jours après chaque visite.',
    failed: 'Permission refusée ou échec de l’abonnement',
    blocked: 'Ce navigateur bloque nos notifications. Autorise-les dans les réglages du site, puis recharge la page.',
    ios_tab:
      'Sur iPhone ou iPad, ajoute Bientôt à l’écran d’accueil depuis le menu Partager, puis actives-y les notifications.',
    insecure: 'Les notifications exigent HTTPS. Demande une adresse sécurisée à la personne qui gère ce serveur.',
    unsupported: 'Ce navigateur ne reçoit pas de notifications. Mets-le à jour ou essaie avec un autre.',
    not_ready: 'Les notifications ne sont pas encore prêtes. En navigation privée, elles peuvent rester indisponibles.',
  },
};
