import type { look as english } from '../en/look.ts';
import type { Translation } from '../translation.ts';

export const look: Translation<typeof english> = {
  look: {
    title: 'Couverture et emoji',
    cover: 'Couverture',
    covers: {
      dinner: 'Dîner',
      drinks: 'Apéro',
      party: 'Fête',
      coffee: 'Café',
      home: 'Maisons',
      park: 'Parc',
      seaside: 'Bord de mer',
      mountains: 'Montagne',
      trip: 'Voyage',
      sport: 'Sport',
      games: 'Jeux',
      film: 'Cinéma',
      music: 'Musique',
      circles: 'Cercles',
      plain: 'Sobre',
      ribbons: 'Arc-en-ciel',
      night: 'Nuit',
    },
    photo: 'Mettre une photo',
    uploading: 'Envoi de la photo…',
    emoji: 'Emoji',
    other_emoji: 'Chercher un autre emoji',
    done: 'Terminé',
  },
};
