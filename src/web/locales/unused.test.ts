import { expect, test } from 'vitest';

const code = Object.values(
  import.meta.glob(['/src/{web,core,contract}/**/*.{ts,tsx}', '!**/*.test.ts', '!**/locales/**'], {
    eager: true,
    query: '?raw',
    import: 'default',
  }),
).join('\n');

const keysOf = (node) =>
  Object.entries(node).flatMap(([key, child]) =>
    typeof child === 'string' ? key.replace(/_(one|other)$/, '') : keysOf(child).map((rest) => `${key}.${rest}`),
  );

const keys = Object.values(import.meta.glob('./en/*.ts', { eager: true })).flatMap((file) =>
  keysOf(Object.values(file)[0]),
);

const NEVER_NAMED = [
  // These are read whole.
  /^(places|\w+_text)\./,
  // The server supplies these names, and `admin.test.ts` checks them.
  /^job_kinds\./,
  // Both halves of these keys are variables.
  /^(google|microsoft)\.(denied|no_answer)$/,
];

const words = new Set(code.match(/[\w-]+/g));
const literals = new Set(code.match(/(?<=')[\w.-]+(?=')/g));

/** Each template that could give a key, as a pattern with a group for each of its gaps. */
const templates = [...code.matchAll(/`((?:[\w.]|\$\{[^}`]+\})+)`/g)]
  .map(([, template]) => template.split(/\$\{[^}]+\}/))
  .filter((fixed) => fixed.join('').includes('.') && /\w/.test(fixed.join('')))
  .map((fixed) => new RegExp(`^${fixed.map((part) => part.replaceAll('.', '\\.')).join('([\\w-]+)')}$`));

/** Types would say exactly what fills a gap, but take a minute to work out. So any word of the code may fill one. */
const isUsed = (key) =>
  literals.has(key) ||
  literals.has(`${key}_one`) ||
  templates.some((template) =>
    template
      .exec(key)
      ?.slice(1)
      .every((gap) => words.has(gap)),
  );

test('the code can show every text', () => {
  expect(keys.filter((key) => !NEVER_NAMED.some((pattern) => pattern.test(key)) && !isUsed(key))).toEqual([]);
});

test('a key that the code has no way to build is noticed', () => {
  expect(['status.busy', 'status.no_such_status', 'common.busy'].map(isUsed)).toEqual([true, false, false]);
});
