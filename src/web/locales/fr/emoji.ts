import type { emoji as english } from '../en/emoji.ts';
import type { Translation } from '../translation.ts';

export const emoji: Translation<typeof english> = {
  emoji: {
    title: 'Emoji',
    search: 'Cherche en français ou en anglais',
    none: 'Aucun emoji ne correspond à « {{text}} ».',
    unloaded:
      'La liste complète n’a pas pu être chargée, donc pas de recherche. Choisis parmi ceux-ci, ou tape un emoji ci-dessus.',
    groups: 'Catégories d’emoji',
    sections: {
      recent: 'Récents',
      usual: 'Les plus courants',
      found: 'Résultats',
      smileys: 'Smileys et émotions',
      people: 'Personnes',
      nature: 'Animaux et nature',
      food: 'À boire et à manger',
      travel: 'Voyages et lieux',
      activities: 'Activités',
      objects: 'Objets',
      symbols: 'Symboles',
      flags: 'Drapeaux',
    },
    tone: 'Couleur de peau',
    tones: {
      yellow: 'Jaune',
      light: 'Claire',
      medium_light: 'Moyennement claire',
      medium: 'Légèrement mate',
      medium_dark: 'Mate',
      dark: 'Foncée',
    },
  },
};
