import type { plansTelling as english } from '../en/plans-telling.ts';
import type { Translation } from '../translation.ts';

export const plansTelling: Translation<typeof english> = {
  reminding: {
    sent: 'Relance envoyée',
    yours: 'À toi de les relancer',
    pause: 'Prochaine relance possible {{moment}}.',
    message: {
      poll: '{{title}} : il manque encore des réponses. Tu peux quand ?',
      plan: '{{title}} : il manque encore des réponses. Tu viens ?',
    },
  },
  telling: {
    title: {
      set: 'C’est décidé',
      moved: 'C’est déplacé',
      off: 'C’est annulé',
      dates: 'Une date a changé',
      shortened: 'Il y a moins de dates',
    },
    action: 'Prévenir le groupe',
    put_away: 'Inutile de les prévenir',
    who: 'Qui est au courant',
    groups: {
      untold: 'Pas au courant\u00a0:',
      later: 'Par calendrier, plus tard\u00a0:',
      sending: 'En cours d’envoi\u00a0:',
      told: 'Message envoyé\u00a0:',
      members: 'Dans l’appli\u00a0:',
    },
    meanings: {
      untold: 'On n’a pas pu les joindre\u00a0: à toi de jouer.',
      later: 'Leur calendrier peut mettre un jour à l’afficher, sans alerte.',
      sending: 'Leur notification ou leur e-mail n’est pas encore parti.',
      told: 'On leur a envoyé une notification ou un e-mail.',
      members: 'C’est visible dans Bientôt. Qui peut venir reçoit une notification, si ses réglages le permettent.',
    },
    preview: 'Ton message',
    copy: 'Copier',
    copied: 'Message copié',
    copy_failed: 'Copie impossible. Sélectionne le message et copie-le toi-même.',
    members_only: 'Sans lien à partager, cette adresse ne s’ouvre que pour les personnes qui ont un compte.',
    unreachable_one: '{{people}} ne recevra aucun message. Annule plutôt le plan\u00a0: tu pourras prévenir le groupe.',
    unreachable_other:
      '{{people}} ne recevront aucun message. Annule plutôt le plan\u00a0: tu pourras prévenir le groupe.',
    message: {
      set: '{{title}}\u00a0: c’est décidé\u00a0!',
      moved: '{{title}}\u00a0: l’horaire change.',
      series_moved: '{{title}}\u00a0: les horaires changent. La prochaine fois\u00a0:',
      shortened: '{{title}}\u00a0: il y aura moins de dates.',
      next_date: '📅 La prochaine\u00a0: {{when}}.',
      last_date: '🏁 La dernière\u00a0: {{when}}.',
      off: '{{title}}\u00a0: c’est annulé.',
      off_on: '{{title}}\u00a0: c’est annulé ({{when}}).',
      date_off: '❌ Annulé\u00a0: {{when}}.',
      date_moved: '📅 La date du {{day}} passe au {{when}}.',
      date_retimed: '📅 Nouvel horaire\u00a0: {{when}}.',
      date_back: '📅 Comme d’habitude\u00a0: {{when}}.',
      answer: 'Pour voir qui vient, ou changer ta réponse\u00a0:',
      answers_kept: 'Les réponses sont conservées. Si ça ne te va plus\u00a0:',
      answer_again: 'Tu peux toujours venir\u00a0? Réponds à nouveau\u00a0:',
    },
  },
};
