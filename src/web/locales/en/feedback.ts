export const feedback = {
  feedback: {
    title: 'Feedback',
    write: 'Write to the team',
    write_hint: 'A fault, an idea or a question. The admins of this server read it, with your name.',
    subject: 'Title',
    message: 'Message',
    send: 'Send feedback',
    thanks: 'Thank you! The team has your feedback.',
    sent: 'What you sent',
    none: 'Nothing yet',
    none_hint: 'Your feedback will be here, with the team’s reply.',
    reply: 'The team’s reply',
    new: 'New',
    planned: 'Planned',
    done: 'Done',
    closed: 'Closed',
  },
} as const;
