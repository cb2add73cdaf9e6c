export const finding = {
  thread_menu: {
    title: 'Chat options',
  },
  chat_search: {
    title: 'Search this chat',
    words: 'Words to find',
    hint: 'Type at least two letters. Accents and capitals don’t matter.',
    found_one: '{{count}} message found',
    found_other: '{{count}} messages found',
    over: 'More than {{total}} messages found',
    more: 'Show older matches',
    place: '{{place}} of {{total}}',
    place_over: '{{place}} of {{total}}+',
    older: 'Older match',
    newer: 'Newer match',
    close: 'End the search',
  },
  pins: {
    title: 'Plans, polls and pins',
    all: 'Show all ({{total}})',
    pin: 'Pin',
    unpin: 'Unpin',
    pinned: 'Pinned',
    poll: 'Poll',
    date_poll: 'Date poll',
    to_join: 'You can join',
    to_answer: 'Waiting for your answer',
  },
  deleted_friend: {
    elsewhere: 'If this friend has deleted their account, your chat is now listed as “Deleted account”.',
    closed: 'This account was deleted, and its messages with it. You can’t write here any more.',
  },
} as const;
