export const chatSharing = {
  sharing_in: {
    title: 'Share',
    what: 'What you are sharing',
    to_chat: 'In a chat',
    to_chat_hint: 'You can change it there before you send it.',
    search: 'Find a friend or a group',
    to_park: 'As an idea in Le Parc',
    first_photo: 'An idea takes only the first photo.',
    discard: 'Don’t share',
    to_messages: 'Go to your chats',
    none: 'Nothing is waiting to be shared',
    none_hint: 'In another app, tap Share and choose Bientôt.',
    lost: 'That didn’t reach Bientôt',
    lost_hint: 'Nothing was sent. Share it again from the other app, or add it from a chat.',
  },
} as const;
