import type { CoverName } from './covers.ts';

/** An emoji, its cover, and the English and French words that call for them: singular, lower case and with no accents. */
export type Theme = [emoji: string, cover: CoverName, words: string];

/** What people do. A hyphen joins the words of a phrase. */
export const ACTIVITIES: Theme[] = [
  ['🍝', 'dinner', 'dinner diner supper souper restaurant resto restau pasta meal repas bouffe potluck'],
  ['🥗', 'dinner', 'lunch dejeuner dej'],
  ['🍕', 'dinner', 'pizza pizzeria'],
  ['🍣', 'dinner', 'sushi'],
  ['🍜', 'dinner', 'ramen noodle pho'],
  ['🍔', 'dinner', 'burger'],
  ['🌮', 'dinner', 'taco'],
  ['🍛', 'dinner', 'curry couscous'],
  ['🧀', 'dinner', 'raclette fondue cheese fromage tartiflette'],
  ['🥞', 'coffee', 'crepe pancake chandeleur'],
  ['🥐', 'coffee', 'brunch breakfast petit-dejeuner petit-dej croissant'],
  ['☕', 'coffee', 'coffee cafe tea'],
  ['🍰', 'coffee', 'cake gateau gouter baking galette'],
  ['📚', 'coffee', 'book livre reading lecture study revision library bibliotheque'],
  ['🍹', 'drinks', 'drink cocktail apero aperitif verre afterwork bar happy-hour'],
  ['🍻', 'drinks', 'beer biere pub pint pinte'],
  ['🍷', 'drinks', 'wine vin tasting degustation'],
  ['🎬', 'film', 'film movie cinema cine screening projection'],
  ['🎭', 'film', 'theatre theater spectacle comedy stand-up impro improv opera'],
  ['🎸', 'music', 'concert gig festival band jam rock'],
  ['🎶', 'music', 'music musique choir chorale rehearsal rehearse repetition repet jazz'],
  ['🎤', 'music', 'karaoke'],
  ['💃', 'music', 'dance dancing danse salsa tango clubbing bal'],
  ['🎲', 'games', 'game jeu boardgame dnd jdr catan'],
  ['🃏', 'games', 'tarot poker belote coinche card carte'],
  ['♟️', 'games', 'chess echec'],
  ['🎮', 'games', 'video-game jeu-video gaming mario'],
  ['🧠', 'games', 'quiz quizz pub-quiz trivia escape-game escape-room'],
  ['🎳', 'games', 'bowling'],
  ['⚽', 'sport', 'football foot soccer futsal five-a-side'],
  ['🎾', 'sport', 'tennis padel squash'],
  ['🏸', 'sport', 'badminton'],
  ['🏀', 'sport', 'basket basketball'],
  ['🏐', 'sport', 'volley volleyball'],
  ['🏉', 'sport', 'rugby'],
  ['🏃', 'sport', 'run running jog jogging footing marathon'],
  ['💪', 'sport', 'gym workout sport fitness muscu'],
  ['🧘', 'park', 'yoga pilate meditation'],
  ['🚲', 'park', 'bike cycling velo vtt'],
  ['🧺', 'park', 'picnic pique-nique piquenique'],
  ['🍖', 'park', 'barbecue bbq barbec'],
  ['🌳', 'park', 'walk stroll balade promenade petanque'],
  ['🌱', 'park', 'gardening jardinage'],
  ['🥾', 'mountains', 'hike hiking trek rando randonnee'],
  ['🧗', 'mountains', 'climb climbing bouldering escalade grimpe'],
  ['⛷️', 'mountains', 'ski skiing snowboard'],
  ['⛺', 'mountains', 'camping bivouac'],
  ['🏊', 'seaside', 'swim swimming piscine baignade natation'],
  ['🏄', 'seaside', 'surf surfing'],
  ['⛵', 'seaside', 'sailing boat voile bateau kayak canoe'],
  ['🎨', 'ribbons', 'museum musee exhibition expo exposition gallery galerie painting peinture pottery poterie'],
  ['🛍️', 'ribbons', 'shopping market brocante vide-grenier'],
  ['📦', 'home', 'moving demenagement'],
  ['🛠️', 'home', 'diy bricolage travaux'],
];

/** Why people meet. These win over an activity: a birthday dinner is above all a birthday. */
export const OCCASIONS: Theme[] = [
  ['🎂', 'party', 'birthday bday anniversaire anniv'],
  ['💍', 'party', 'wedding mariage engagement fiancaille pacs evjf evg enterrement-de-vie'],
  ['🕊️', 'plain', 'funeral memorial burial enterrement obseque funeraille hommage'],
  ['💐', 'plain', 'hospital hospice hopital'],
  ['🍼', 'party', 'baby-shower naissance bapteme'],
  ['🏠', 'home', 'housewarming cremaillere'],
  ['🎄', 'night', 'christmas xmas noel'],
  ['🥂', 'night', 'new-year nouvel-an reveillon'],
  ['🎃', 'night', 'halloween'],
];

/** Where people go. These count only if the title names no activity. */
export const PLACES: Theme[] = [
  ['🌊', 'seaside', 'sea seaside beach coast ocean lake mer plage lac etretat bretagne brittany normandie normandy'],
  ['⛰️', 'mountains', 'mountain montagne alp alpe pyrenee chalet'],
  ['🌳', 'park', 'park parc garden jardin forest foret countryside campagne zoo'],
];

/** Words that say little, and count only if no other does. */
export const VAGUE_WORDS: Theme[] = [
  ['🎉', 'party', 'party fete soiree celebration teuf'],
  ['🧳', 'trip', 'trip roadtrip travel holiday vacation getaway weekend week-end voyage vacance sejour escapade'],
  ['🏠', 'home', 'home house flat maison appart coloc chez family famille'],
  ['🏆', 'sport', 'match tournament tournoi training entrainement'],
  ['🌙', 'night', 'night evening nuit soir'],
];
