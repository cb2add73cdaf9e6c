import { createInstance } from 'i18next';
import { expect, test } from 'vitest';
import { addElision } from './elision.ts';

test.each([
  ['Ben', 'de Ben, que Ben'],
  ['Ana', 'd’Ana, qu’Ana'],
  ['Élodie', 'd’Élodie, qu’Élodie'],
  ['Yann', 'de Yann, que Yann'],
])('%s gives "%s"', async (name, expected) => {
  const i18n = createInstance();
  await i18n.init({ lng: 'fr', resources: { fr: { translation: { both: '{{name, de}}, {{name, que}}' } } } });
  addElision(i18n);
  expect(i18n.t('both', { name })).toBe(expected);
});
