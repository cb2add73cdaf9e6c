import type { finding as english } from '#web/locales/en/chat/finding.ts';
import type { Translation } from '#web/locales/translation.ts';

export const finding: Translation<typeof english> = {
  thread_menu: {
    title: 'Options de la discussion',
  },
  chat_search: {
    title: 'Chercher dans la discussion',
    words: 'Mots à trouver',
    hint: 'Tape au moins deux lettres. Les accents et les majuscules ne comptent pas.',
    found_one: '{{count}} message trouvé',
    found_other: '{{count}} messages trouvés',
    over: 'Plus de {{total}} messages trouvés',
    more: 'Voir les résultats plus anciens',
    place: '{{place}} sur {{total}}',
    place_over: '{{place}} sur {{total}}+',
    older: 'Résultat plus ancien',
    newer: 'Résultat plus récent',
    close: 'Quitter la recherche',
  },
  pins: {
    title: 'Plans, sondages et épingles',
    all: 'Tout voir ({{total}})',
    pin: 'Épingler',
    unpin: 'Détacher',
    pinned: 'Épinglé',
    poll: 'Sondage',
    date_poll: 'Date à choisir',
    to_join: 'Tu peux t’y joindre',
    to_answer: 'Attend ta réponse',
  },
  deleted_friend: {
    elsewhere:
      'Si cette personne a supprimé son compte, ta discussion avec elle s’appelle désormais « Compte supprimé ».',
    closed: 'Ce compte a été supprimé, avec ses messages. Tu ne peux plus écrire ici.',
  },
};
