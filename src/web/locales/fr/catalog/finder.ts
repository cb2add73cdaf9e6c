import type { finder as english } from '#web/locales/en/catalog/finder.ts';
import type { Translation } from '#web/locales/translation.ts';

export const finder: Translation<typeof english> = {
  who: {
    title: 'Qui est libre ?',
    when: 'Quand',
    now: 'Maintenant',
    tonight: 'Ce soir',
    weekend: 'Week-end',
    date: 'Date',
    which_day: 'Quel jour ?',
    until: 'Libre jusqu’à {{time}}',
    no_friends: 'Ajoutes-en, et tu verras ici qui est libre ce soir.',
  },
  planner: { title: 'Trouver un moment' },
};
