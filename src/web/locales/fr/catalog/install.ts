import type { install as english } from '#web/locales/en/catalog/install.ts';
import type { Translation } from '#web/locales/translation.ts';

export const install: Translation<typeof english> = {
  install: {
    title: 'Installer Bientôt',
    hint: 'Sur ton écran d’accueil, même hors ligne.',
    action: 'Installer l’appli',
    already: 'L’appli est déjà installée',
    done: 'L’appli est installée',
    ios: 'Touche Partager, puis « Sur l’écran d’accueil ».',
    android: 'Ouvre le menu du navigateur, puis « Installer l’application » ou « Ajouter à l’écran d’accueil ».',
    desktop: 'Utilise l’icône d’installation de la barre d’adresse, ou « Ajouter au Dock » dans Safari.',
    insecure: 'L’installation exige HTTPS. Demande une adresse sécurisée à la personne qui gère ce serveur.',
    guide_hint: 'Trois gestes sur ton iPhone ou ton iPad.',
    step: 'Étape {{step}} sur {{total}}',
    share: 'Touche Partager',
    share_hint: 'C’est dans la barre d’outils, ou derrière le bouton « … ».',
    choose: 'Choisis « Sur l’écran d’accueil »',
    choose_hint: 'Fais défiler la liste si tu ne vois pas cette option.',
    confirm: 'Confirme avec « Ajouter »',
    confirm_hint: 'Si l’option d’ouverture comme app web apparaît, laisse-la activée.',
    instant: 'Accès immédiat',
    no_store: 'Sans App Store',
    native: 'Comme une appli native',
    back: 'Retour',
    next: 'Suivant',
    finish: 'Terminer',
    skip: 'Passer',
  },
};
