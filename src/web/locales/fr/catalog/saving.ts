import type { saving as english } from '#web/locales/en/catalog/saving.ts';
import type { Translation } from '#web/locales/translation.ts';

export const saving: Translation<typeof english> = {
  saving: {
    in_doubt: 'On ne sait pas si ta modification a été enregistrée.',
    gone: 'Ce n’est plus disponible. Cela vient peut-être d’être retiré.',
    failed_after_leaving: 'Il y a eu un problème avec le formulaire que tu as quitté',
    not_yet_one: '{{count}} modification pas encore enregistrée',
    not_yet_other: '{{count}} modifications pas encore enregistrées',
    conflict: 'Modifié ailleurs pendant ta saisie',
    conflict_hint: 'Choisis la version à garder. Tes autres modifications restent en place.',
    now: 'Remplacé ailleurs par « {{value}} ».',
    now_empty: 'Effacé ailleurs.',
    required: 'Ce champ est obligatoire.',
    keep_mine: 'Enregistrer la mienne',
    take_theirs: 'Prendre l’autre version',
  },
};
