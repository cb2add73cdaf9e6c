import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import { LANGUAGES } from '../src/contract/language.ts';
import { EMOJI_GROUPS, wordsOf } from '../src/core/emoji/emoji.ts';

/** Emojibase's groups, in its order. Components, such as a skin tone by itself, are not offered. */
const SOURCE_GROUPS = EMOJI_GROUPS.toSpliced(2, 0, undefined);

const dataIn = (language) => createRequire(import.meta.url)(`emojibase-data/${language}/data.json`);

/** Emojibase adds a variation selector that keyboards leave out. With it, one thumb would count as two different reactions. */
const asTyped = ({ emoji }) => emoji.replace(/(?<=\p{Emoji_Presentation})\ufe0f/gu, '');

/** Every emoji, with only what the picker needs: see `EmojiEntry`. */
export function listEmoji() {
  const translations = LANGUAGES.map((language) => new Map(dataIn(language).map((one) => [one.hexcode, one])));
  const offered = dataIn('en').filter(({ group }) => SOURCE_GROUPS[group]);
  return offered
    .sort((a, b) => a.order - b.order)
    .map((source) => {
      const translated = translations.map((byCode) => byCode.get(source.hexcode));
      const named = wordsOf(translated.map(({ label }) => label).join(' '));
      const tagged = wordsOf(translated.flatMap(({ tags = [] }) => tags).join(' '));
      return {
        emoji: asTyped(source),
        group: SOURCE_GROUPS[source.group],
        version: source.version,
        names: Object.fromEntries(LANGUAGES.map((language, index) => [language, translated[index].label])),
        keywords: [...new Set(tagged)].filter((word) => !named.includes(word)).join(' '),
        // Two people may each have their own tone. Only the forms in which they share one are kept.
        tones: source.skins?.filter(({ tone }) => !Array.isArray(tone)).map(asTyped),
      };
    });
}

/** A Vite plugin that serves the list as one file, whose address is `EMOJI_FILE`. The service worker does not precache JSON. */
export function emoji() {
  const source = JSON.stringify(listEmoji());
  const fileName = `assets/emoji-${createHash('sha256').update(source).digest('hex').slice(0, 8)}.json`;
  return {
    name: 'emoji',
    config: () => ({ define: { EMOJI_FILE: JSON.stringify(`/${fileName}`) } }),
    generateBundle() {
      this.emitFile({ type: 'asset', fileName, source });
    },
    configureServer({ middlewares }) {
      middlewares.use(`/${fileName}`, (_, response) =>
        response.setHeader('content-type', 'application/json').end(source),
      );
    },
  };
}
