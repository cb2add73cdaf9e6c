import type { calendars as english } from '../../en/catalog/calendars.ts';
import type { Translation } from '../../translation.ts';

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
  },
  import: {
    replace_title: 'Remplacer « {{name}} »',
    promise:
      'Le fichier est lu sur cet appareil. Seules les plages occupées sont envoyées : ni titres, ni lieux, ni invités.',
    pick: 'Choisis un fichier, ou dépose-le ici',
    pick_hint: 'Un fichier .ics, ou le .zip exporté par Google',
    help: 'Où trouver le fichier ?',
    google: 'Google Agenda',
    google_steps:
      'Sur un ordinateur, ouvre Google Agenda, puis Paramètres, Importer et exporter, Exporter. Dépose le .zip ici tel quel.',
    apple: 'Calendrier Apple',
    apple_steps: 'Sur un Mac, sélectionne un calendrier dans la barre latérale, puis Fichier, Exporter, Exporter.',
    outlook: 'Outlook',
    outlook_steps:
      'Dans Outlook classique, choisis Fichier, Enregistrer le calendrier, puis le calendrier complet dans Autres options. Sur le web, publie-le dans Paramètres, Calendrier, Calendriers partagés, puis télécharge le lien ICS.',
    reading: 'Lecture sur cet appareil…',
    busy_times_one: '{{count, number}} plage occupée',
    busy_times_other: '{{count, number}} plages occupées',
    nothing_busy: 'Rien ne t’y occupe pour l’année à venir. Est-ce le bon calendrier ?',
    all_day: 'Événements sur toute la journée',
    all_day_auto: 'Tels quels',
    all_day_busy: 'Occupé',
    all_day_free: 'Libre',
    warnings_one: '{{count}} passage de ce calendrier est douteux. Vérifie le résultat.',
    warnings_other: '{{count}} passages de ce calendrier sont douteux. Vérifie le résultat.',
    warning: 'Ligne {{line}} : {{problem}}',
    name: 'Nom',
    name_hint: 'Tes amis ne le voient pas.',
    name_replaces: 'Ton calendrier du même nom sera remplacé.',
    submit: 'Importer les plages occupées',
    done: 'Calendrier importé',
    done_hint: 'Seules tes plages occupées ont été envoyées.',
  },
};
