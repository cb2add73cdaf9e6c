export const conflicts = {
  conflicts: {
    title: 'Not free then',
    none: 'Everyone is free then',
    none_by_day: 'Everyone is free in the daytime',
    you: 'You',
    dates_one: 'on {{count}} of {{total}} dates, {{day}}',
    dates_other: 'on {{count}} of {{total}} dates, from {{day}}',
    unknown: 'Unknown: {{names}}',
    sometimes_unknown: 'Unknown on some dates: {{names}}',
    first_dates_one: 'Only {{count}} date was checked: the first.',
    first_dates_other: 'Only the first {{count}} dates were checked.',
    checking: 'Checking who is free then…',
    failed: 'Who is free then couldn’t be checked.',
  },
} as const;
