export const reactions = {
  reactions: {
    more: 'More reactions',
    title: 'React',
    insert: 'Insert an emoji',
    list: 'Reactions',
    all: 'All {{total}}',
    see_all: 'See all {{total}} reactions',
    none: 'This message has no reactions.',
    take_back: 'Remove mine',
    add: 'React with {{emoji}}',
    former_member: 'Former member',
    about: 'About {{name}}',
  },
} as const;
