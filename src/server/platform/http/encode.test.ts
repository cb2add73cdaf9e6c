import fc from 'fast-check';
import { expect } from 'vitest';
import { z } from 'zod';
import { ROUTES } from '#contract/api.ts';
import { instant } from '#contract/values.ts';
import { test } from '#test/harness/api-test.ts';
import { send, setEveryRouteScene } from '#test/harness/every-route.ts';
import { makeAdmin } from '#test/harness/people.ts';
import { encoderOf } from './encode.ts';
import { writeJson } from './json-pieces.ts';

const item = z.object({
  at: instant,
  note: z.string().optional(),
  votes: z.record(z.string(), z.object({ at: instant })),
});
const page = z.object({ first: item.optional(), items: z.array(item).nullable(), more: z.array(z.array(instant)) });

async function textOf(written) {
  let text = '';
  for await (const piece of typeof written === 'string' ? [written] : written) text += piece;
  return text;
}

test('a reply of any size is written as zod would encode it, without the fields that its schema lacks', async () => {
  const at = fc.integer({ min: 0, max: 2e12 });
  const secret = fc.constant('secret');
  const anyItem = fc.record(
    { at, secret, note: fc.string(), votes: fc.dictionary(fc.constantFrom('a', 'b'), fc.record({ at, secret })) },
    { requiredKeys: ['at', 'votes', 'secret'] },
  );
  const many = (one) => fc.tuple(one, fc.constantFrom(0, 1, 2500)).map(([value, length]) => Array(length).fill(value));
  const anyPage = fc.record(
    { secret, first: anyItem, items: fc.option(many(anyItem)), more: fc.array(many(at), { maxLength: 2 }) },
    { requiredKeys: ['items', 'more', 'secret'] },
  );
  await fc.assert(
    fc.asyncProperty(anyPage, async (value) => {
      expect(await textOf(writeJson(page, value))).toBe(JSON.stringify(z.encode(page, value)));
    }),
    { numRuns: 30 },
  );
});

test('a large reply comes in small pieces', async () => {
  const lengths = [];
  for await (const piece of writeJson(page, { items: null, more: [Array(50_000).fill(0)] })) lengths.push(piece.length);
  expect(lengths.length).toBeGreaterThan(10);
  expect(Math.max(...lengths)).toBeLessThan(70_000);
});

test('a schema that could let an unlisted field through is refused', () => {
  expect(() => encoderOf(z.object({ anything: z.unknown() }))).toThrow('cannot hold a schema of the type "unknown"');
});

test('every reply is valid by its own schema', async ({ app }) => {
  const { roles, callOf } = await setEveryRouteScene(app);
  await makeAdmin(app, roles.owner);
  const checked = [];
  for (const route of ROUTES.filter(
    ({ reply, method, path }) => reply && method !== 'DELETE' && !/cancel/.test(path),
  )) {
    const { status, body } = await send(roles.owner, route, callOf(route));
    if (status < 300) checked.push([route.path, route.reply.safeParse(body).error?.message]);
  }
  expect(checked.filter(([, fault]) => fault)).toEqual([]);
  expect(checked.length).toBeGreaterThan(60);
});
