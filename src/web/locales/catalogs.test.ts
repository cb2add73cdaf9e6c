import { expect, test } from 'vitest';
import { LANGUAGES } from '#contract/language.ts';

const files = Object.entries(import.meta.glob('./*/*.ts', { eager: true }));

const entriesOf = (node, path) =>
  typeof node === 'string'
    ? [[path, node]]
    : Object.entries(node).flatMap(([key, child]) => entriesOf(child, `${path}.${key}`));
const textsIn = (language) =>
  Object.fromEntries(
    files
      .filter(([path]) => path.startsWith(`./${language}/`))
      .flatMap(([, file]) => entriesOf(Object.values(file)[0], '')),
  );
const [english, french] = [textsIn('en'), textsIn('fr')];
const withoutElision = (text) => text.replace(/, (de|que)}}/g, '}}');
const placeholders = (texts) =>
  Object.fromEntries(
    Object.entries(texts).map(([key, text]) => [
      key,
      withoutElision(text)
        .match(/{{.*?}}/g)
        ?.sort(),
    ]),
  );

test.each(LANGUAGES.slice(1))('%s has the keys of English, each with the same placeholders', (language) => {
  expect(placeholders(textsIn(language))).toStrictEqual(placeholders(english));
});

test('a text with a count has both plural forms', () => {
  const counted = Object.keys(english).filter((key) => english[key].includes('{{count'));
  expect(counted.length).toBeGreaterThan(0);
  for (const key of counted) {
    const stem = key.replace(/_(one|other)$/, '');
    expect(counted).toEqual(expect.arrayContaining([`${stem}_one`, `${stem}_other`]));
  }
});

test('French uses guillemets, curly apostrophes and no-break spaces', () => {
  expect(Object.values(french).filter((text) => /[^\u00a0][?!:;»]|«[^\u00a0]|["“”']/.test(text))).toEqual([]);
});

test('French leaves "de" and "que" before a name to the format that elides them', () => {
  expect(Object.values(french).filter((text) => /\b(de|que) {{(name|place)/i.test(text))).toEqual([]);
});
