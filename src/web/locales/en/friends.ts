export const friends = {
  labels: {
    title: 'Label',
    hint: 'Only you can see it.',
    close_friend: 'Close friend',
    friend: 'Friend',
    family: 'Family',
    colleague: 'Colleague',
    custom: 'Custom',
    custom_field: 'Your label',
    saved: 'Label saved',
  },
  safety: {
    add_friend: 'Add as a friend',
    view_as: 'View as {{name}}',
    block: 'Block',
    block_title: 'Block {{name}}?',
    block_hint:
      'They won’t be told. Any friendship ends, and they can’t find you, write to you or see your availability. In groups you share, their messages are folded.',
    blocked: 'You blocked {{name}}',
    unblock: 'Unblock',
    unblocked: 'You unblocked {{name}}',
    report: 'Report',
    report_person: 'Report {{name}}',
    report_person_hint:
      'The admins get your name and what you write here, but none of your chats. The person isn’t told.',
    report_message: 'Report {{name}}’s message',
    report_message_hint:
      'The admins get the text of this one message, and no other, with your name. Its author isn’t told.',
    reason: 'Reason',
    spam: 'Spam',
    harassment: 'Harassment',
    impersonation: 'Impersonation',
    other: 'Something else',
    details: 'Details (optional)',
    send: 'Send report',
    reported: 'Report sent to the admins',
  },
} as const;
