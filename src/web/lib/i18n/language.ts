import i18next from 'i18next';
import { initReactI18next } from 'react-i18next';
import { LANGUAGES, type Language } from '#contract/language.ts';
import type { TextsPart } from '#web/locales/parts.ts';
import { storage } from '../storage.ts';
import { addElision } from './elision.ts';

const FILES = import.meta.glob<Record<string, object>>('./*/*.ts', { base: '../../locales' });

/** Each language's name is written in that language, so that anyone can find theirs. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', fr: 'Français' };

function languageOfTag(tag: string | null | undefined): Language | undefined {
  return LANGUAGES.find((language) => language === tag?.toLowerCase().split('-')[0]);
}

let wanted: Language = 'en';
const partsInUse = new Set<TextsPart>(['catalog']);

async function load(part: TextsPart, language: Language): Promise<void> {
  const file = await FILES[`./${language}/${part}.ts`]?.();
  // The merge is deep, because the catalog holds a text or two of some keys whose other texts load later.
  for (const texts of Object.values(file ?? {})) i18next.addResourceBundle(language, 'translation', texts, true);
}

/** Loads a part of the texts. From then on, it is also loaded whenever the language changes. */
export async function loadTexts(part: TextsPart): Promise<void> {
  partsInUse.add(part);
  await Promise.all([load(part, wanted), load(part, languageOfTag(i18next.language) ?? wanted)]);
}

export async function setLanguage(language: Language): Promise<void> {
  wanted = language;
  // The parts in use are always loaded in the language on screen, and the page that needs one reports its failure.
  if (i18next.language !== language) await Promise.all([...partsInUse].map((part) => load(part, language)));
  // Another language may have been chosen while this one loaded.
  if (wanted !== language) return;
  storage.set('language', language);
  // Setting it restyles the whole page, even to the value that it has.
  if (!import.meta.env.SSR && document.documentElement.lang !== language) document.documentElement.lang = language;
  // Even a change to the same language would redraw every text.
  if (i18next.language !== language) await i18next.changeLanguage(language);
}

/** Starts in the first of these language tags that we have texts for. */
export async function startI18n(preferred: (string | null | undefined)[]): Promise<void> {
  // React escapes text and every language has every key, so we need no escaping and no fallback language.
  await i18next.use(initReactI18next).init({
    resources: {},
    fallbackLng: false,
    interpolation: { escapeValue: false },
    // A page that forgot to load a part logs an error here, which fails any browser test.
    saveMissing: true,
    missingKeyHandler: (_languages, _namespace, key) => console.error(`Missing text: ${key}`),
  });
  addElision(i18next);
  await setLanguage(preferred.map(languageOfTag).find(Boolean) ?? 'en');
}
