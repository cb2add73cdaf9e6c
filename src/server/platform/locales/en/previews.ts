export const previews = {
  preview_title: 'Bientôt: from “we should meet” to a date',
  preview_invite: '{{names}} invites you to Bientôt',
  preview_poll: '{{names}} asks when you can come. Answer in a few taps, with no account.',
  preview_event: '{{names}} invites you {{when}}. Answer with no account.',
  preview_cancelled: 'This plan has been called off.',
  preview_description:
    'See when you and your friends are all free. Share only free or busy, never what is in your calendar.',
  preview_poll_closed: 'Answers are closed, and {{names}} has not set a date yet.',
  preview_over: 'This plan is over.',

  picture_poll: 'When can you come?',
  picture_options: '{{limit, number}} options · {{when}}',
  picture_options_one: '{{limit, number}} option · {{when}}',
  picture_no_date: 'No date yet',
  picture_poll_closed: 'Answers are closed',
  picture_daily: 'Every day',
  picture_weekly: 'Every {{detail}}',
  picture_next: 'Next on {{when}}',
  picture_cancelled: 'Called off',
  picture_over: 'This plan is over',
};
