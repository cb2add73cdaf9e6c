import type { conflicts as english } from '../en/conflicts.ts';
import type { Translation } from '../translation.ts';

export const conflicts: Translation<typeof english> = {
  conflicts: {
    title: 'Pas libre à ce moment-là',
    none: 'Tout le monde est libre à ce moment-là',
    none_by_day: 'Tout le monde est libre en journée',
    you: 'Toi',
    dates_one: '{{count}} date sur {{total}}, le {{day}}',
    dates_other: '{{count}} dates sur {{total}}, dès le {{day}}',
    unknown: 'Dispos inconnues : {{names}}',
    sometimes_unknown: 'Dispos inconnues à certaines dates : {{names}}',
    first_dates_one: 'Seule {{count}} date a été vérifiée : la première.',
    first_dates_other: 'Seules les {{count}} premières dates ont été vérifiées.',
    checking: 'On regarde qui est libre à ce moment-là…',
    failed: 'Impossible de vérifier qui est libre à ce moment-là.',
  },
};
