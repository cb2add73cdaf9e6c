import type { meetupsRhythms as english } from '../en/meetups-rhythms.ts';
import type { Translation } from '../translation.ts';

export const meetupsRhythms: Translation<typeof english> = {
  rhythms: {
    title: 'Se voir régulièrement',
    unset: 'Un rappel quand ça fait longtemps',
    question: 'À quel rythme veux-tu voir {{name}}\u00a0?',
    hint: 'Passé ce délai, l’accueil te cherche une date. Personne d’autre ne le voit, et rien n’est envoyé à ta place.',
    choices: {
      week: 'Chaque semaine',
      two_weeks: 'Tous les 15 jours',
      month: 'Chaque mois',
      three_months: 'Tous les 3 mois',
      six_months: 'Tous les 6 mois',
      none: 'Pas de rythme',
    },
    just_met: 'On vient de se voir',
    met: 'C’est noté. Ton rythme repart d’aujourd’hui.',
    wake: 'Reprendre',
    snoozed_until: 'en pause jusqu’au {{date}}',
    has_plan: 'un plan est prévu',
  },
};
