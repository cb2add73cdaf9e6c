import type { chatPhotos as english } from '#web/locales/en/chat-photos.ts';
import type { Translation } from '#web/locales/translation.ts';

export const chatPhotos: Translation<typeof english> = {
  photos: {
    viewer: 'Visionneuse de photos',
    carousel: 'carrousel',
    place: '{{place}} sur {{total}}',
    previous: 'Photo précédente',
    next: 'Photo suivante',
    zoom_in: 'Zoomer',
    zoom_out: 'Dézoomer',
    download: 'Télécharger',
    show_in_chat: 'Voir dans la discussion',
    not_loaded: 'Impossible de charger la photo entière.',
    remove: 'Supprimer cette photo',
    remove_title: 'Supprimer cette photo ?',
    remove_hint: 'Elle sera supprimée pour tout le monde. Les autres photos de l’album restent.',
    none: 'Pas encore de photo',
    none_hint: 'Les photos envoyées dans cette discussion se retrouvent ici.',
    failed: 'Impossible de charger les photos.',
    rest_failed: 'Il manque peut-être des photos : la liste n’a pas pu être chargée.',
    add: 'Ajouter des photos',
    none_of_plan: 'Aucune pour l’instant. Celles que tu ajoutes vont dans la discussion, et s’affichent ici.',
    older_in_chat: 'Voici les dernières. Les plus anciennes sont dans la discussion.',
  },
};
