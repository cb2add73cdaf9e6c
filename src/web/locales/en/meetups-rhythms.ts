export const meetupsRhythms = {
  rhythms: {
    title: 'How often to meet',
    unset: 'Get a nudge when it’s been a while',
    question: 'About how often would you see {{name}}?',
    hint: 'When it’s been longer, Home looks for a time. Only you see this, and nothing is sent for you.',
    choices: {
      week: 'Every week',
      two_weeks: 'Every 2 weeks',
      month: 'Every month',
      three_months: 'Every 3 months',
      six_months: 'Every 6 months',
      none: 'No rhythm',
    },
    just_met: 'We’ve just met',
    met: 'Noted. Your rhythm starts again from today.',
    wake: 'End the snooze',
    snoozed_until: 'snoozed until {{date}}',
    has_plan: 'a plan is coming',
  },
} as const;
