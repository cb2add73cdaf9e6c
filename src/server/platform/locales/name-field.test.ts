import { expect, test } from 'vitest';
import { z } from 'zod';
import { ROUTES } from '#contract/api.ts';
import { LANGUAGES } from '#contract/language.ts';
import { InvalidInput } from '../http/api-error.ts';
import { nameField } from './name-field.ts';

const fieldsIn = (node) =>
  node && typeof node === 'object'
    ? [...Object.keys(node.properties ?? {}), ...Object.values(node).flatMap(fieldsIn)]
    : [];
const inputs = ROUTES.flatMap(({ params, query, body }) => [params, query, body].filter(Boolean));
const schemas = inputs.map((schema) => z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }));
const FIELDS = [...new Set(schemas.flatMap(fieldsIn))];

const messageOf = (field, language) => InvalidInput.of(field, 'wrong_value').toReply(language).message;

test.each(LANGUAGES)('in %s, every field of every request has a name in locales/*/fields.ts', (language) => {
  expect(FIELDS).toContain('customLabel');
  expect(FIELDS.filter((field) => !nameField(language, field))).toEqual([]);
  for (const field of FIELDS) {
    expect(nameField(language, field)).toMatch(/^\p{Lu}/u);
    expect(nameField(language, field)).not.toMatch(/\p{Ll}\p{Lu}|_/u);
    expect(messageOf(field, language)).toContain(nameField(language, field));
  }
});

test('a field inside a list is named by its innermost name, and a request that has none names nothing', () => {
  expect(messageOf('shifts.2.restMinutes', 'en')).toBe('Validation error in “Rest”. This value is not allowed.');
  expect(messageOf('addresses.0', 'fr')).toContain('«\u00a0Tes autres adresses\u00a0»');
  expect(messageOf('body', 'en')).toBe('Validation error. This value is not allowed.');
});
