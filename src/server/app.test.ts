import { Validator } from '@seriousme/openapi-schema-validator';
import { describe, expect } from 'vitest';
import { API } from '#contract/api.ts';
import { dumpDatabase, test } from '#test/harness/api-test.ts';
import { makeAdmin } from '#test/harness/people.ts';
import { seedSamples } from './demo/seed.ts';
import { MIGRATIONS } from './migrations/in-order.ts';
import { migrate } from './platform/db/migrate.ts';

const ROUTES = Object.values(API).flatMap(Object.values);
const pathOf = (route, value = 'x') => route.path.replace(/:\w+/g, value);

describe('every route', () => {
  test('is in a valid OpenAPI document', async ({ app }) => {
    const document = await app.visitor().must.get('/api/openapi.json');
    expect(await new Validator().validate(document)).toEqual({ valid: true });
    expect(Object.values(document.paths).flatMap(Object.keys)).toHaveLength(ROUTES.length);
    const { requestBody, responses } = document.paths['/api/calendar/imports'].post;
    const { properties } = requestBody.content['application/json'].schema;
    expect(properties.busy.items.properties.start).toEqual({ type: 'string', format: 'date-time' });
    expect(responses[201].content['application/json'].schema.required).toContain('syncedAt');
  });

  test('refuses a visitor, but for these', async ({ app }) => {
    const open = [];
    for (const route of ROUTES) {
      if ((await app.visitor().request(route.method, pathOf(route))).status !== 401) open.push(route.path);
    }
    expect(open.sort()).toEqual(
      [
        ...[
          '/api/auth/callback',
          '/api/auth/check-link',
          '/api/auth/confirm-email',
          '/api/auth/forgot-password',
          '/api/auth/providers/:provider',
          '/api/auth/reset-password',
        ],
        ...['/api/auth/login', '/api/auth/logout', '/api/auth/register', '/api/instance', '/api/inviters/:inviterId'],
        ...['login', 'login/options', 'register', 'register/options'].map((end) => `/api/auth/passkey/${end}`),
        ...['', '/answer', '/answer', '/calendar.ics', '/items/:itemId', '/options', '/photo', '/picture.jpg'].map(
          (end) => `/api/guest/:token${end}`,
        ),
        ...['', '', '/owner'].map((end) => `/api/guest/:token/personal-link${end}`),
        ...['', '/push', '/mail', '/:way'].map((end) => `/api/guest/:token/hearing${end}`),
        ...['/confirm', '/stop', '/stop'].map((end) => `/api/guest-mail/:token${end}`),
        '/api/guest/:token/best-times',
        '/api/guest/:token/place-poll/vote',
        ...['/api/guest-push/renewal', '/api/guest-feed/:token/plan.ics'],
        ...['', '/photo', '/picture.jpg'].map((end) => `/api/join/:token${end}`),
        '/api/plan-feed/:token/plans.ics',
        ...['/api/login', '/api/openapi.json', '/healthz', '/readyz'],
      ].sort(),
    );
  });

  test('that writes refuses another site', async ({ ana }) => {
    for (const route of ROUTES.filter(({ method }) => method !== 'GET')) {
      const { body } = await ana.request(route.method, pathOf(route), { headers: { origin: 'https://other.example' } });
      expect(body.code, route.path).toBe('foreign_origin');
    }
  });

  test('with a body names what is wrong with a bad one, and changes nothing', async ({ app, ana }) => {
    await makeAdmin(app, ana);
    const before = await dumpDatabase(app);
    const bodies = [
      ['{"name":', 400, 'malformed_json'],
      [Buffer.from('{"name":"\xe9"}', 'latin1'), 400, 'malformed_json'],
      ['[]', 400, 'invalid_input'],
      ['null', 400, 'invalid_input'],
      ['a=1', 415, 'not_json', { 'content-type': 'text/plain' }],
    ];
    for (const route of ROUTES.filter(({ body }) => body)) {
      for (const [body, status, code, headers] of bodies) {
        const reply = await ana.request(route.method, pathOf(route), { body, headers });
        expect([route.path, reply.status, reply.body.code]).toEqual([route.path, status, code]);
      }
    }
    expect(await dumpDatabase(app)).toBe(before);
  });

  test('with a parameter refuses a NUL or a broken escape in it', async ({ app, ana }) => {
    await makeAdmin(app, ana);
    for (const route of ROUTES.filter(({ params }) => params)) {
      for (const value of ['a%00b', '%zz']) {
        const { status, body } = await ana.request(route.method, pathOf(route, value));
        expect([route.path, status, Object.keys(body).slice(0, 2)]).toEqual([route.path, 400, ['code', 'message']]);
      }
    }
  });
});

test('a body past the limit is refused by a message that names it', async ({ ana }) => {
  const { status, body } = await ana.put('/api/profile', { firstName: 'a'.repeat(70_000) });
  expect([status, body.message]).toEqual([413, 'The request is too large: the limit is 64 kB.']);
});

test('writes are taken from the address in use, or only from PUBLIC_URL once it is set', async ({ start }) => {
  const statusFrom = async (app, origin) => (await app.visitor({ origin }).post('/api/auth/logout')).status;
  const unset = await start();
  expect([await statusFrom(unset, unset.address), await statusFrom(unset, 'null')]).toEqual([204, 403]);
  await unset.stop();
  const set = await start({ PUBLIC_URL: 'https://bientot.example.org' });
  expect([await statusFrom(set, 'https://bientot.example.org'), await statusFrom(set, set.address)]).toEqual([
    204, 403,
  ]);
});

test('a page may run only our own scripts, and no other site may frame it', async ({ app }) => {
  const policy = (await app.visitor().get('/')).headers.get('content-security-policy').split(';');
  expect(policy).toEqual(expect.arrayContaining(["default-src 'self'", "frame-ancestors 'none'", "base-uri 'none'"]));
  expect(policy.filter((directive) => directive.startsWith('script-src'))).toEqual([]);
});

test('a failure inside is logged, and the caller learns nothing of it', async ({ app, ana }) => {
  await app.ctx.db.schema.dropTable('slotMarks').execute();
  const { status, body } = await ana.put('/api/availability/slots', {
    date: '2027-03-02',
    slot: 'morning',
    status: 'busy',
    note: 'PRIVATE',
  });
  expect([status, body]).toEqual([500, { code: 'internal', message: 'Something went wrong' }]);
  expect(app.logged.join()).toContain('slotMarks');
  expect(app.logged.join()).not.toContain('PRIVATE');
});

test('without its database the server is alive, but not ready', async ({ app }) => {
  const statuses = async () => [
    (await app.visitor().get('/healthz')).status,
    (await app.visitor().get('/readyz')).status,
  ];
  expect(await statuses()).toEqual([200, 200]);
  await app.ctx.db.destroy();
  expect(await statuses()).toEqual([200, 503]);
});

describe('migrations', () => {
  test('that fail leave the database as it was', async ({ app }) => {
    const before = await dumpDatabase(app);
    async function up({ schema }) {
      await schema.createTable('halfDone').addColumn('id', 'text').execute();
      throw new Error('disk on fire');
    }
    await expect(migrate(app.ctx.db, { ...MIGRATIONS, '999-broken': { up } })).rejects.toThrow(
      'unchanged (disk on fire)',
    );
    expect(await dumpDatabase(app)).toBe(before);
  });

  test('from a newer version stop the start', async ({ start, app }) => {
    await migrate(app.ctx.db, { ...MIGRATIONS, '999-future': { up: async () => {} } });
    await app.stop();
    await expect(start()).rejects.toThrow('written by a newer version');
  });
});

test('sample accounts are offered only with sample data, are marked, and have a time in common', async ({ start }) => {
  const real = await start();
  expect(await real.visitor().must.get('/api/instance')).toMatchObject({ sampleAccounts: [] });
  await real.stop();

  const visitor = (await start({}, { seed: seedSamples })).visitor();
  const [account, ben, chloe] = (await visitor.must.get('/api/instance')).sampleAccounts;
  const me = await visitor.must.post('/api/auth/login', account);
  const friends = await visitor.must.get('/api/friends');
  expect([me, ...friends].map(({ isSample }) => isSample)).toEqual(Array(14).fill(true));
  const question = { userIds: [friends[1].id], from: '2027-03-02T00:00:00Z', to: '2027-03-16T00:00:00Z', minutes: 60 };
  const { suggestions } = await visitor.must.post('/api/suggestions', question);
  expect(suggestions[0].people.map(({ status }) => status)).toEqual(['available', 'available']);

  expect((await visitor.must.get('/api/meetups'))[0]).toMatchObject({ isDue: true, proposal: { free: 4 } });

  const grid = (await visitor.must.get('/api/events')).find(({ isGrid }) => isGrid);
  expect((await visitor.must.get(`/api/events/${grid.id}/best-times`)).times).not.toEqual([]);

  await visitor.must.post('/api/auth/login', ben);
  const direct = (await visitor.must.get('/api/conversations')).find(({ kind }) => kind === 'direct');
  expect(direct).toMatchObject({ lastMessage: { sender: { firstName: 'Ben' } }, unreadCount: 0 });
  await visitor.must.post('/api/auth/login', chloe);
  expect(await visitor.must.get('/api/conversations')).toMatchObject([{ unreadCount: 0 }, { unreadCount: 0 }]);
});
