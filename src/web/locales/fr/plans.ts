import type { plans as english } from '../en/plans.ts';
import type { Translation } from '../translation.ts';

export const plans: Translation<typeof english> = {
  events: {
    new: 'Nouveau plan',
    all: 'Tous mes plans',
    none: 'Rien de prévu pour l’instant',
    none_hint: 'De quoi as-tu envie\u00a0? Pas besoin d’avoir une date.',
    needs_answer: 'On attend ta réponse',
    upcoming: 'À venir',
    polls: 'Sondages en cours',
    called_off_polls: 'Sondages annulés',
    asked_by: 'Proposé par {{name}}',
    past: 'Passés',
    on_this_day: 'Plans ce jour-là',
    host: 'Hôte',
    going_one: '{{count}} vient',
    going_other: '{{count}} viennent',
    answers: {
      accepted: 'Je viens',
      maybe: 'Peut-être',
      declined: 'Non',
    },
    standings: {
      accepted: 'Oui',
      waiting: 'Liste d’attente',
      maybe: 'Peut-être',
      invited: 'Sans réponse',
      declined: 'Non',
    },
    clash_short: 'En conflit avec ton calendrier',
    cancelled: 'Annulé',
    replies_one: '{{count}} réponse sur {{total}}',
    replies_other: '{{count}} réponses sur {{total}}',
    ask_when: 'Demander quand',
    set_date: 'Fixer une date',
  },
};
