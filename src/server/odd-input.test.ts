import fc from 'fast-check';
import { expect } from 'vitest';
import { z } from 'zod';
import { ROUTES } from '#contract/api.ts';
import { test } from '#test/harness/api-test.ts';
import { send, setEveryRouteScene } from '#test/harness/every-route.ts';
import { makeAdmin } from '#test/harness/people.ts';

const ODD_TEXT = [
  '',
  ' ',
  '\0',
  '\ud800',
  "'; drop table users; --",
  '%',
  '__proto__',
  'constructor',
  '😀'.repeat(30),
  'x'.repeat(5000),
  '\r\nbcc: x',
  '-1',
  '9'.repeat(30),
];
const ODD = [...ODD_TEXT, null, true, -1, 0.5, 2 ** 31, 1e308, [], [null], {}, JSON.parse('{"__proto__":{"a":1}}')];
const DATES = ['2027-03-02', '2027-03-28', '2027-04-20', '0000-01-01', '0099-01-01', '9999-12-31', '2027-02-30'];
const INSTANTS = [
  '2027-03-02T10:00:00Z',
  '2027-03-02T10:00:00.001Z',
  '2027-03-05T10:00:00+14:00',
  '1970-01-01T00:00:00Z',
  '2999-12-31T00:00:00Z',
];

const mostly = (usual, odd) =>
  fc.oneof({ weight: 12, arbitrary: usual }, { weight: 1, arbitrary: fc.constantFrom(...odd) });

/** Values that are mostly of the right shape, so that they get past validation and meet the code behind it. */
function near(schema, name = '') {
  const { type, anyOf, properties = {}, required = [], minimum = 0, maximum = 500 } = schema;
  if (anyOf) return fc.oneof(...anyOf.map((option) => near(option, name)));
  const usual = {
    null: () => fc.constant(null),
    boolean: fc.boolean,
    integer: () => fc.constantFrom(Math.max(minimum, 0), Math.min(maximum, 2 ** 31), 2),
    array: () =>
      fc.array(near(schema.items ?? {}, name), {
        minLength: Math.min(schema.minItems ?? 0, 7),
        maxLength: Math.max(3, Math.min(schema.minItems ?? 0, 7)),
      }),
    object: () =>
      fc.record(Object.fromEntries(Object.entries(properties).map(([key, value]) => [key, near(value, key)])), {
        requiredKeys: required,
      }),
    string: () => fc.constantFrom(...textsFor(schema, name)),
  };
  return mostly((usual[type] ?? usual.string)(), ODD);
}

function textsFor(schema, name) {
  if (schema.enum) return schema.enum;
  if (schema.format) return schema.format === 'date' ? DATES : INSTANTS;
  if (/zone/i.test(name)) return ['Pacific/Kiritimati', 'UTC', 'Mars/Olympus'];
  return /Time$|^from$|^to$/.test(name)
    ? ['00:00', '02:30', '23:59']
    : ['abcde', 'ana@example.org', 'https://nowhere.example/', '1', '2147483647'];
}

const nearSchema = (schema) => (schema ? near(z.toJSONSchema(schema, { io: 'input' })) : fc.constant(undefined));

const CASES_FOR_EACH_ROUTE = 20;

const ODD_PARAMETERS = ['constructor', "'", '9'.repeat(30), '0000-01-01', '%F0%9F%98%80'];

function oddCallsOf(route, valid) {
  const shapes = fc.record({ query: nearSchema(route.query), body: nearSchema(route.body) });
  const inText = (query = {}) =>
    Object.entries(query ?? {}).map(([name, value]) => [name, JSON.stringify(value).replace(/^"|"$/g, '')]);
  return [
    ...fc
      .sample(shapes, route.query || route.body ? CASES_FOR_EACH_ROUTE : 0)
      .map(({ query, body }) => ({ ...valid, body, query: inText(query) })),
    ...(route.params ? ODD_PARAMETERS : []).map((odd) => ({ ...valid, path: route.path.replace(/:\w+/g, odd) })),
    ...(route.method === 'GET' ? [] : [{ ...valid, body: { text: 'x'.repeat(70_000) } }]),
  ];
}

/** Calls that delete or cancel a thing come after the calls that use it. */
const isEnding = ({ method, path }) => method === 'DELETE' || path.endsWith('/cancel');

test('no route fails on malformed, oversized or odd input, or on what it has stored', async ({ app }) => {
  const { roles, callOf } = await setEveryRouteScene(app);
  await makeAdmin(app, roles.owner);
  const failures = [];
  async function attempt(route, call) {
    if ((await send(roles.owner, route, call)).status >= 500)
      failures.push(`${route.method} ${JSON.stringify(call).slice(0, 400)}`);
  }
  for (const route of ROUTES.toSorted((a, b) => isEnding(a) - isEnding(b))) {
    for (const call of oddCallsOf(route, callOf(route))) await attempt(route, call);
  }
  await app.jobs.drain();
  for (const route of ROUTES.filter(({ method }) => method === 'GET')) await attempt(route, callOf(route));
  expect(failures).toEqual([]);
  expect(app.logged.filter((line) => line.includes('a job failed'))).toEqual([]);
  expect((await roles.owner.get('/api/auth/user')).status).toBe(200);
}, 180_000);
