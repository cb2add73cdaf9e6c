import type { Language } from '#contract/language.ts';
import { fields as en } from './en/fields.ts';
import { fields as fr } from './fr/fields.ts';

const NAMES: Record<Language, Map<string, string>> = {
  en: new Map(Object.entries(en)),
  fr: new Map(Object.entries(fr)),
};

/** What a person calls a field such as `shifts.2.name`. It is the innermost part of the path that has a name. */
export function nameField(language: Language, path: string): string | undefined {
  return path
    .split('.')
    .map((part) => NAMES[language].get(part))
    .findLast(Boolean);
}
