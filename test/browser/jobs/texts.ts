import { readdirSync } from 'node:fs';
import { createInstance } from 'i18next';
import { addElision } from '#web/lib/i18n/elision.ts';

/** The interface's own `t`, so that one job reads in every language. */
export async function textsIn(language) {
  const folder = new URL(`../../../src/web/locales/${language}/`, import.meta.url);
  const i18n = createInstance();
  await i18n.init({ lng: language, resources: {}, interpolation: { escapeValue: false } });
  addElision(i18n);
  for (const name of readdirSync(folder).filter((entry) => entry.endsWith('.ts'))) {
    const [part] = Object.values(await import(new URL(name, folder).href));
    i18n.addResourceBundle(language, 'translation', part, true);
  }
  return (key, values?) => {
    if (!i18n.exists(key, values)) throw new Error(`There is no text ${key}`);
    return i18n.t(key, values);
  };
}
