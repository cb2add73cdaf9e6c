export const saving = {
  saving: {
    in_doubt: 'Your change may or may not have been saved.',
  },
} as const;
