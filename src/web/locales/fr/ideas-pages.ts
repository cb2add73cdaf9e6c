import type { ideasPages as english } from '../en/ideas-pages.ts';
import type { Translation } from '../translation.ts';

export const ideasPages: Translation<typeof english> = {
  idea_form: {
    add: 'Ajouter',
    edit: 'Modifier l’idée',
    outing: 'Type de sortie',
    helpers: 'Volontaires',
    min: 'Groupe minimum',
    max: 'Groupe maximum',
    no_limit: 'Sans limite',
    items_hint: 'Un élément par ligne. Tes amis diront ce qu’ils apportent.',
    note: 'Note (facultative)',
    link: 'Lien (facultatif)',
    audience: 'Qui peut voir',
    group: 'Quel groupe',
    choose_group: 'Choisir…',
    no_groups: 'Tu n’as pas encore de groupe. Crées-en un dans Messages.',
  },
  audiences: {
    friends: 'Tous mes amis',
    chosen: 'Certains amis',
    group: 'Un groupe',
    me: 'Moi seulement',
  },
  outings: {
    meal: 'Repas',
    walk: 'Balade',
    sport: 'Sport',
    trip: 'Escapade',
  },
  questions: {
    players: 'Joueurs',
    minutes: 'Temps disponible',
    films_hint: 'Choisis avec qui tu regardes. Un seul veto parmi vous écarte le film.',
    all_want: 'Il vous tente tous',
    all: 'Tout',
    hands: 'Il manque des bras',
    tools: 'Il manque du matériel',
    nothing: 'Rien ne convient',
    nothing_hint: 'Élargis ton choix, ou ajoute une idée.',
    player_count: '{{total}} joueurs',
    watchers: 'Qui regarde ?',
    watching_with_one: 'Avec {{count}} personne',
    watching_with_other: 'Avec {{count}} personnes',
    show_films: 'Voir les films',
    weekend_hint: 'Compare les huit prochains',
    no_friends: 'Tes amis apparaîtront ici quand tu en auras ajouté.',
    any_players: 'À combien ?',
    any_minutes: 'Quelle durée ?',
  },
  starters: {
    cards: {
      title: 'Soirée cartes',
      items: 'Carnet de scores\nDe quoi grignoter',
    },
    chess: {
      title: 'Échecs',
      items: 'Pendule',
    },
    charades: {
      title: 'Jeu de mimes',
      items: 'Papier et stylos\nUn chapeau',
    },
    childhood: {
      title: 'Un film de notre enfance',
      items: 'Pop-corn\nPlaids',
    },
    cinema: {
      title: 'Une sortie au cinéma',
      items: 'Les places',
    },
    double_bill: {
      title: 'Deux films d’affilée',
      items: 'Pizzas\nBoissons',
    },
    moving: {
      title: 'Déménagement',
      items: 'Camionnette\nCartons\nSangles',
    },
    painting: {
      title: 'Repeindre une pièce',
      items: 'Rouleaux\nBâches\nEscabeau',
    },
    bikes: {
      title: 'Réparer nos vélos',
      items: 'Pompe\nRustines\nHuile pour chaîne',
    },
    picnic: {
      title: 'Pique-nique',
      items: 'Nappe\nPain et fromage\nFruits',
    },
    hike: {
      title: 'Randonnée',
      items: 'Carte\nThermos de thé',
    },
    getaway: {
      title: 'Un week-end au vert',
      items: 'Voiture\nPetit-déjeuner',
    },
  },
};
