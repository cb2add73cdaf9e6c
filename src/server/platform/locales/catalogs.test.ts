import { expect, test } from 'vitest';
import { LANGUAGES } from '#contract/language.ts';

async function placeholdersIn(language) {
  const { catalog } = await import(`./${language}/catalog.ts`);
  return Object.fromEntries(Object.entries(catalog).map(([key, text]) => [key, new Set(text.match(/{{.+?}}/g))]));
}

test.each(LANGUAGES.slice(1))('%s has the keys of English, each with the same placeholders', async (language) => {
  expect(await placeholdersIn(language)).toStrictEqual(await placeholdersIn('en'));
});
