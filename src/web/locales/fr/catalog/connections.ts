import type { connections as english } from '#web/locales/en/catalog/connections.ts';
import type { Translation } from '#web/locales/translation.ts';

export const connections: Translation<typeof english> = {
  source_kinds: {
    link: 'Lien de calendrier',
    google: 'Google Agenda',
    icloud: 'iCloud',
    caldav: 'CalDAV',
    file: 'Fichier',
  },
  connection: {
    add_title: 'Ajouter un calendrier',
    synced: '{{kind}} · dernière synchro {{age}}',
    refresh: 'Actualiser',
    refreshed: '« {{name}} » est à jour',
    refresh_failed: 'Impossible d’actualiser les données du calendrier',
    sync_failed: 'Impossible de synchroniser les calendriers',
    options: 'Options',
    options_hint: 'Choisis les calendriers qui comptent dans tes dispos.',
    none_chosen: 'Sans calendrier choisi, rien dans ce compte n’occupe ton temps.',
    reconnect: 'Reconnecter',
    reconnect_title: 'Reconnecter « {{name}} »',
    disconnect: 'Déconnecter',
    remove: 'Déconnecter {{name}}',
    remove_title: 'Déconnecter « {{name}} » ?',
    remove_hint: 'Ses plages occupées et notre accès seront effacés.',
    failing_notice:
      '« {{name}} » ne se synchronise plus. Ses dernières plages occupées comptent toujours, et nous réessayons.',
    stale_notice:
      '« {{name}} » ne s’est pas synchronisé depuis plus d’un jour : ton temps libre apparaît comme inconnu.',
    reconnect_notice: '« {{name}} » doit être reconnecté. D’ici là, ton temps libre apparaît comme inconnu.',
  },
};
