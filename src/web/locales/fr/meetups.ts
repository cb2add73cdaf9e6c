import type { meetups as english } from '../en/meetups.ts';
import type { Translation } from '../translation.ts';

export const meetups: Translation<typeof english> = {
  meetups: {
    all: '{{name}}\u00a0: tout le monde est libre {{when}}',
    most: '{{name}}\u00a0: {{free}} sur {{total}} sont libres {{when}}',
    friend: '{{name}} et toi êtes libres {{when}}',
    due: 'Et si tu revoyais {{name}}\u00a0?',
    today: { morning: 'ce matin', afternoon: 'cet après-midi', evening: 'ce soir' },
    tomorrow: { morning: 'demain matin', afternoon: 'demain après-midi', evening: 'demain soir' },
    weekday: { morning: '{{day}} matin', afternoon: '{{day}} après-midi', evening: '{{day}} soir' },
    later: 'le {{day}}',
    last_met: 'dernière fois {{ago}}',
    grid: 'Qui est libre à cette heure-là\u00a0: {{name}}',
    proposed: 'proposé',
    propose: 'Proposer',
    look: 'Chercher',
    plan_title: 'Retrouvailles',
    snooze: 'Plus tard',
    snoozed: '{{name}}\u00a0: en pause pour deux semaines',
    snoozed_a_week: '{{name}}\u00a0: en pause pour une semaine',
    undo: 'Annuler',
  },
  paces: {
    week: 'Environ chaque semaine',
    two_weeks: 'Environ tous les 15 jours',
    month: 'Environ chaque mois',
    three_months: 'Environ tous les 3 mois',
    six_months: 'Environ tous les 6 mois',
  },
};
