import type { saving as english } from '#web/locales/en/catalog/saving.ts';
import type { Translation } from '#web/locales/translation.ts';

export const saving: Translation<typeof english> = {
  saving: {
    in_doubt: 'On ne sait pas si ta modification a été enregistrée.',
  },
};
