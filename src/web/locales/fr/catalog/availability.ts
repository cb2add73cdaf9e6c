import type { availability as english } from '#web/locales/en/catalog/availability.ts';
import type { Translation } from '#web/locales/translation.ts';

export const availability: Translation<typeof english> = {
  grid: {
    you: 'Toi',
    free: 'Libres',
    count_one: '{{count}} sur {{total}} est libre',
    count_other: '{{count}} sur {{total}} sont libres',
    unknown_one: '{{count}} inconnu',
    unknown_other: '{{count}} inconnus',
  },
  status: {
    available: 'Libre',
    tentative: 'Peut-être',
    partly: 'En partie libre',
    busy: 'Occupé',
    unavailable: 'Indispo',
    unknown: 'Inconnu',
  },
  slots: {
    morning: 'Matin',
    afternoon: 'Après-midi',
    evening: 'Soir',
    status: 'Statut',
    note: 'Note (facultative)',
    note_hint: 'Tes amis peuvent lire cette note.',
    note_placeholder: 'Un ciné, ça vous dit ?',
  },
  calendar: {
    previous_month: 'Mois précédent',
    next_month: 'Mois suivant',
    previous_week: 'Semaine précédente',
    next_week: 'Semaine suivante',
    zone: 'À ton heure ({{place}})',
    device_zone: 'Cet appareil est dans un autre fuseau ({{place}}).',
    use_device_zone: 'Utiliser ce fuseau',
    keep_my_zone: 'Garder le mien',
    quoted: '« {{note}} »',
    all_day: 'Toute la journée',
    out_of_reach: 'Les disponibilités vont d’aujourd’hui à dans {{months}} mois.',
    forbidden: 'Tu n’as pas accès aux disponibilités de cette personne',
  },
  free_until: {
    title: 'Je suis libre jusqu’à…',
    hint: 'Les amis qui voient tes heures exactes te voient libre dès maintenant. Ça s’arrête tout seul.',
    offers: 'Heures proposées',
    time: 'Jusqu’à',
    no_time: 'Choisis une heure.',
    submit: 'M’afficher libre',
    active: 'Tu es libre jusqu’à {{time}}',
    end: 'Arrêter',
  },
};
