export const saving = {
  saving: {
    in_doubt: 'Your change may or may not have been saved.',
    gone: 'This is no longer available. It may just have been removed.',
    failed_after_leaving: 'There was a problem with the form that you left',
    not_yet_one: '{{count}} change not saved yet',
    not_yet_other: '{{count}} changes not saved yet',
    conflict: 'Changed somewhere else while you were editing',
    conflict_hint: 'Choose which version to keep. Your other changes stay as they are.',
    now: 'Changed elsewhere to “{{value}}”.',
    now_empty: 'Cleared elsewhere.',
    required: 'This field is required.',
    keep_mine: 'Save mine',
    take_theirs: 'Use the other version',
  },
} as const;
