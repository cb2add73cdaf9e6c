import type { Language } from '#contract/language.ts';
import { catalog as en } from './en/catalog.ts';
import { catalog as fr } from './fr/catalog.ts';

export type MessageKey = keyof typeof en;

const CATALOGS: Record<Language, Record<MessageKey, string>> = { en, fr };

/** Each fills the `{placeholder}` of its name, and `[one|many]` follows the plural of `limit`. */
export interface MessageValues {
  limit?: number;
  detail?: string;
  names?: string;
  when?: string;
}

export function translate(language: Language, key: MessageKey, { limit = 0, ...texts }: MessageValues = {}): string {
  const values: Record<string, string | undefined> = { ...texts, limit: limit.toLocaleString(language) };
  const isOne = () => new Intl.PluralRules(language).select(limit) === 'one';
  // One pass, so that braces in a person's own text stay as they are.
  return CATALOGS[language][key].replace(/{(\w+)}|\[(.*?)\|(.*?)]/g, (_, name, one, many) =>
    name ? (values[name] ?? '') : isOne() ? one : many,
  );
}
