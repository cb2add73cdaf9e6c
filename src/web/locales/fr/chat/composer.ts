import type { composer as english } from '#web/locales/en/chat/composer.ts';
import type { Translation } from '#web/locales/translation.ts';

export const composer: Translation<typeof english> = {
  composer: {
    add: 'Ajouter à la discussion',
    add_photos: 'Ajouter des photos',
    photos: 'Photos',
    photos_hint: 'Jusqu’à {{limit}} à la fois.',
    remove: 'Retirer la photo',
    remove_one: 'Retirer la photo {{place}}',
    drop: 'Dépose tes photos ici',
    left_out: '« {{name}} » n’a pas été ajouté. {{cause}}',
    others_left_out_one: '{{count}} autre fichier a aussi été écarté.',
    others_left_out_other: '{{count}} autres fichiers ont aussi été écartés.',
    stills_one: '{{count}} animation partira en image fixe. Seuls les GIF et les WebP restent animés.',
    stills_other: '{{count}} animations partiront en images fixes. Seuls les GIF et les WebP restent animés.',
    too_many_one: 'Un message contient {{limit}} photos au plus : {{count}} n’a pas été ajoutée.',
    too_many_other: 'Un message contient {{limit}} photos au plus : {{count}} n’ont pas été ajoutées.',
  },
  waiting: {
    actions: 'Modifier ou annuler',
    cancel: 'Ne pas envoyer',
    discard: 'Effacer ce qui n’est pas parti',
    uploading: 'Envoi',
    percent: '{{percent}} %',
    offline_one: '{{count}} message en attente. Il partira au retour du réseau.',
    offline_other: '{{count}} messages en attente. Ils partiront au retour du réseau.',
    stuck_one: 'Ta photo ne passe pas pour l’instant.',
    stuck_other: 'Tes photos ne passent pas pour l’instant.',
    behind_one: '{{count}} message attend derrière.',
    behind_other: '{{count}} messages attendent derrière.',
    others_first: 'Envoyer le reste d’abord',
  },
  thread: {
    first_unread: 'Aller au premier message non lu',
    unloaded: 'Ces messages ne sont pas sur cet appareil',
    unloaded_hint: 'Ils se chargeront au retour du réseau. Tu peux déjà écrire.',
    jump_failed: 'Impossible de charger ce message',
  },
};
