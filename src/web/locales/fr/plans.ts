import type { plans as english } from '../en/plans.ts';
import type { Translation } from '../translation.ts';

export const plans: Translation<typeof english> = {
  events: {
    new: 'Nouvel événement',
    all: 'Tous mes plans',
    none: 'Rien de prévu pour l’instant',
    none_hint: 'Trouve un moment qui convient à tes amis, ou crée un événement si tu as déjà une date.',
    needs_answer: 'Plans qui attendent ta réponse',
    upcoming: 'À venir',
    next: 'Tes prochains plans',
    polls: 'Sondages en cours',
    past: 'Passés',
    on_this_day: 'Plans ce jour-là',
    no_date: 'Pas encore de date',
    voted: 'A voté',
    host: 'Hôte',
    going_one: '{{count}} personne vient',
    going_other: '{{count}} personnes viennent',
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
  },
};
