export const accountsDeletion = {
  deletion: {
    title: 'Leaving Bientôt',
    hint: 'Deleting can’t be undone. You can export your data first.',
    see_data: 'See my data',
    action: 'Delete my account',
    question: 'Delete your account?',
    effects:
      'Your profile, calendars, friendships, messages and photos are erased at once. Groups carry on without you.',
    type_word: 'Type {{word}} to confirm',
    confirm: 'Delete for good',
    done: 'Your account is deleted',
    plans: 'Plans that you host',
    poll: 'Looking for a date',
    series: 'Repeats. Next: {{when}}',
    fate: 'What happens',
    fate_of: 'What happens to {{title}}',
    hand_to: 'Hand over to {{name}}',
    call_off: 'Call it off',
    handed_over:
      '{{name}} accepted, becomes the host and is told. The title, the answers and the things to bring stay.',
    poll_handed_over:
      '{{name}} said yes to a date, becomes the host and is told. The title, the votes and the things to bring stay.',
    no_heir: 'No member who accepted can take over, so it is called off.',
    poll_no_heir: 'No member who said yes to a date can take over, so it is called off.',
    members_told_one: 'It is deleted with its chat, and {{count}} other member is told.',
    members_told_other: 'It is deleted with its chat, and {{count}} other members are told.',
    guests_told_one: '{{count}} guest gets a notification or an e-mail.',
    guests_told_other: '{{count}} guests get a notification or an e-mail.',
    guests_untold_one: '{{count}} guest has left no way to be notified, so tell them yourself.',
    guests_untold_other: '{{count}} guests have left no way to be notified, so tell them yourself.',
    keep_details: 'Leave the place and description',
    details_erased: 'Will be erased: {{details}}',
    details_kept: 'Will stay for all in the plan to see: {{details}}',
    totals: 'Handed over: {{handed}}. Called off: {{calledOff}}.',
    call_all_off: 'Call them all off',
    past_plans:
      'A plan of yours that is over or cancelled stays, without its place and description, if another member accepted it. Otherwise it is deleted.',
    reports:
      'If someone has reported you, admins keep that report for {{days}} days, with your name and the reported message.',
    only_admin: 'You are the only admin',
    only_admin_hint:
      'Nobody will be able to handle reports or help with accounts, until whoever runs the server names another.',
    name_admin: 'Name another admin',
  },
} as const;
