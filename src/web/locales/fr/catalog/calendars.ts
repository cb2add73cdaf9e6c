import type { calendars as english } from '#web/locales/en/catalog/calendars.ts';
import type { Translation } from '#web/locales/translation.ts';

export const calendars: Translation<typeof english> = {
  sources: {
    title: 'Mes calendriers',
    hint: 'Seules les plages libres et occupées sont conservées.',
    none: 'Tes dispos sont inconnues, car tu n’as pas encore de calendrier. Ajoutes-en un, ou enregistre simplement tes horaires habituels.',
    use_hours: 'Indiquer mes horaires',
    then_free: 'Tes amis te verront libre aux moments que seul ce calendrier occupait.',
    then_unknown: 'Tes dispos seront inconnues tant que tu n’auras ni calendrier ni horaires habituels.',
    imported: 'Importé {{age}}',
    aging: '« {{name}} » a plus d’un mois, et un fichier ne se met pas à jour tout seul. Est-il toujours exact ?',
    stale: '« {{name}} » est trop ancien pour être fiable : ton temps libre apparaît comme inconnu.',
    still_right: 'Toujours exact',
    replace: 'Remplacer',
    remove: 'Retirer {{name}}',
    remove_title: 'Retirer « {{name}} » ?',
    remove_hint: 'Ses plages occupées seront effacées. Les créneaux remplis à la main sont conservés.',
    warnings_one: '{{count}} passage de ce calendrier est douteux. Vérifie le résultat.',
    warnings_other: '{{count}} passages de ce calendrier sont douteux. Vérifie le résultat.',
  },
};
