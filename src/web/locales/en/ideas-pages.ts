export const ideasPages = {
  idea_form: {
    add: 'Add',
    edit: 'Edit the idea',
    outing: 'Kind of outing',
    helpers: 'Helpers needed',
    min: 'Smallest group',
    max: 'Largest group',
    no_limit: 'No limit',
    items_hint: 'One on each line. Friends say what they bring.',
    note: 'Note (optional)',
    link: 'Link (optional)',
    audience: 'Who sees it',
    group: 'Which group',
    choose_group: 'Choose…',
    no_groups: 'You aren’t in any group yet. Start one in Messages.',
  },
  audiences: {
    friends: 'All my friends',
    chosen: 'Chosen friends',
    group: 'A group',
    me: 'Only me',
  },
  outings: {
    meal: 'Meal',
    walk: 'Walk',
    sport: 'Sport',
    trip: 'Trip',
  },
  questions: {
    players: 'Players',
    minutes: 'Time we have',
    films_hint: 'Choose who is watching with you. What any of you vetoed is left out.',
    all_want: 'You all want to see it',
    all: 'All',
    hands: 'Short of hands',
    tools: 'Short of tools',
    nothing: 'Nothing fits',
    nothing_hint: 'Widen your choice, or add an idea.',
    any_players: 'Any number',
    any_minutes: 'Any length',
    player_count: '{{total}} players',
    watchers: 'Who’s watching?',
    watching_with_one: 'Watching with {{count}} friend',
    watching_with_other: 'Watching with {{count}} friends',
    show_films: 'Show the films',
    weekend_hint: 'Compare the next eight',
  },
  starters: {
    cards: {
      title: 'Card night',
      items: 'Score pad\nSnacks',
    },
    chess: {
      title: 'Chess',
      items: 'Chess clock',
    },
    charades: {
      title: 'Charades',
      items: 'Paper and pens\nA hat',
    },
    childhood: {
      title: 'A childhood favourite',
      items: 'Popcorn\nBlankets',
    },
    cinema: {
      title: 'A night at the cinema',
      items: 'Tickets',
    },
    double_bill: {
      title: 'A double bill',
      items: 'Pizza\nDrinks',
    },
    moving: {
      title: 'Moving day',
      items: 'Van\nBoxes\nStraps',
    },
    painting: {
      title: 'Paint a room',
      items: 'Rollers\nDust sheets\nStepladder',
    },
    bikes: {
      title: 'Fix our bikes',
      items: 'Pump\nPatches\nChain oil',
    },
    picnic: {
      title: 'Picnic',
      items: 'Blanket\nBread and cheese\nFruit',
    },
    hike: {
      title: 'A long walk',
      items: 'Map\nFlask of tea',
    },
    getaway: {
      title: 'A weekend away',
      items: 'Car\nBreakfast',
    },
  },
} as const;
