import { createInstance } from 'i18next';
import type { Language } from '#contract/language.ts';
import { catalog as en } from './en/catalog.ts';
import { catalog as fr } from './fr/catalog.ts';

/** A key that ends in `_one` or `_zero` holds another key's form for that `limit`, and is never asked for by name. */
export type MessageKey = Exclude<keyof typeof en, `${string}_${'one' | 'zero'}`>;

/** Each value fills the `{{placeholder}}` of its name. `limit` also chooses between the singular and the plural. */
export interface MessageValues {
  limit?: number;
  detail?: string;
  names?: string;
  when?: string;
  formerWhen?: string;
}

const resources: Record<Language, { translation: Record<MessageKey, string> }> = {
  en: { translation: en },
  fr: { translation: fr },
};

const i18n = createInstance();
// These texts are plain text, so whoever puts one into HTML escapes it there.
void i18n.init({ resources, initAsync: false, fallbackLng: false, interpolation: { escapeValue: false } });

export function translate(language: Language, key: MessageKey, values: MessageValues = {}): string {
  const { limit = 0, detail = '', names = '', when = '', formerWhen = '' } = values;
  return i18n.t(key, { lng: language, count: limit, replace: { limit, detail, names, when, formerWhen } });
}
