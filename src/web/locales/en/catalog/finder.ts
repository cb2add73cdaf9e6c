export const finder = {
  who: {
    title: 'Who’s free?',
    when: 'When',
    now: 'Now',
    tonight: 'Tonight',
    weekend: 'Weekend',
    date: 'Date',
    which_day: 'Which day?',
    until: 'Free until {{time}}',
    no_friends: 'Add one, and you’ll see here who is free tonight.',
  },
  planner: { title: 'Find a time' },
} as const;
