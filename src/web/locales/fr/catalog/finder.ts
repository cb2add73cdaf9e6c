import type { finder as english } from '#web/locales/en/catalog/finder.ts';
import type { Translation } from '#web/locales/translation.ts';

export const finder: Translation<typeof english> = {
  planner: { title: 'Trouver un moment' },
};
