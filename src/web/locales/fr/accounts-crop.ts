import type { accountsCrop as english } from '../en/accounts-crop.ts';
import type { Translation } from '../translation.ts';

export const accountsCrop: Translation<typeof english> = {
  crop: {
    title: 'Recadre ta photo',
    hint: 'Déplace la photo et zoome pour te placer dans le cercle.',
    frame: 'Ta photo. Les flèches la déplacent, et les touches plus et moins règlent le zoom.',
    zoom: 'Zoom',
    use: 'Utiliser cette photo',
    unchanged: 'Ta photo n’a pas changé.',
    unreadable:
      'Ce navigateur n’arrive pas à ouvrir ce fichier. Il est peut-être abîmé, ou dans un format comme HEIC. Choisis un JPEG ou un PNG, ou une capture d’écran de la photo.',
  },
};
