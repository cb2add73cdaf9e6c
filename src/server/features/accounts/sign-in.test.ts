import { describe, expect } from 'vitest';
import { DAY, HOUR } from '#core/time/instant.ts';
import { dumpDatabase, test } from '#test/harness/api-test.ts';
import { PASSWORD } from '#test/harness/people.ts';

const ANA = { email: 'ana@example.org', password: PASSWORD };

describe('signing up', () => {
  test('signs in, with the zone and language of the browser', async ({ app }) => {
    const browser = app.visitor({ 'accept-language': 'la-VA, fr;q=0.9, en;q=0.8' });
    const reply = await browser.post('/api/auth/register', {
      ...ANA,
      email: ' Ana@Example.org ',
      timeZone: 'America/Montreal',
    });
    expect(reply.status).toBe(201);
    expect(reply.body).toEqual({
      id: expect.any(String),
      email: 'ana@example.org',
      firstName: null,
      lastName: null,
      username: null,
      profileImageUrl: null,
      city: '',
      country: '',
      hasPassword: true,
      isAdmin: false,
      isEmailConfirmed: false,
      isSample: false,
    });
    expect(await browser.must.get('/api/auth/user')).toEqual(reply.body);
    expect(await browser.must.get('/api/user/settings')).toMatchObject({
      language: 'French',
      timeZone: 'America/Montreal',
    });
  });

  test('with a name, makes a username that nobody else has, and the person can be found', async ({ app }) => {
    const signUpAs = (firstName, lastName, index) =>
      app.visitor().must.post('/api/auth/register', { ...ANA, email: `${index}@example.org`, firstName, lastName });
    const namesakes = await Promise.all([1, 2, 3].map((index) => signUpAs('Élodie', 'Le Gall', index)));
    const usernames = namesakes.map(({ username }) => username).sort();
    const numbered = expect.stringMatching(/^elodie_legall\d+$/);
    expect(usernames).toEqual(['elodie_legall', numbered, numbered]);
    expect(await signUpAs('李', '明', 4)).toMatchObject({
      firstName: '李',
      username: expect.stringMatching(/^user\d+$/),
    });
    const again = await app
      .visitor()
      .post('/api/auth/register', { ...ANA, email: '1@example.org', firstName: 'A', lastName: 'B' });
    expect(again.body.code).toBe('email_taken');
    const ana = await app.signUp('Ana');
    expect(await ana.must.get('/api/users/search?q=elodie')).toHaveLength(3);
  });

  test.for([
    [{ password: 'too short' }, { password: 'Use at least 10 characters.' }],
    [{ password: 'long '.repeat(41) }, { password: 'Use at most 200 characters.' }],
    [{ password: 'QwertyUiop' }, { password: expect.stringContaining('too easy') }],
    [{ password: 'azertyuiop' }, { password: expect.stringContaining('too easy') }],
    [{ password: 'xyzxyzxyzxyz' }, { password: expect.stringContaining('too easy') }],
    [{ password: ANA.email }, { password: expect.stringContaining('too easy') }],
    [{ email: 'ana' }, { email: expect.stringContaining('e-mail address') }],
    [{ timeZone: 'Mars/Olympus' }, { timeZone: expect.stringContaining('time zone') }],
  ])('refuses %o beside its field, and stores nothing', async ([change, fields], { app }) => {
    const reply = await app.visitor().post('/api/auth/register', { ...ANA, ...change });
    expect([reply.status, reply.body.fields]).toEqual([400, fields]);
    expect(await dumpDatabase(app)).not.toContain('"email"');
  });

  test('makes one account when an address is claimed twice at once', async ({ app }) => {
    const replies = await Promise.all([1, 2, 3].map(() => app.visitor().post('/api/auth/register', ANA)));
    expect(replies.map(({ body }) => body.code).sort()).toEqual(['email_taken', 'email_taken', undefined]);
  });

  test('can be retried with its client id, but only by who knows the password', async ({ app }) => {
    const signUp = { ...ANA, clientId: 'first-try' };
    const user = await app.visitor().must.post('/api/auth/register', signUp);
    expect(await app.visitor().must.post('/api/auth/register', signUp)).toEqual(user);
    expect((await app.visitor().post('/api/auth/register', { ...signUp, password: 'another long one' })).status).toBe(
      409,
    );
  });
});

describe('signing in', () => {
  test('gives one answer for a wrong password and an unknown address', async ({ app, ana }) => {
    const wrong = await app.visitor().post('/api/auth/login', { email: ana.email, password: 'not her password' });
    const unknown = await app.visitor().post('/api/auth/login', { email: 'nobody@example.org', password: PASSWORD });
    expect([wrong.status, wrong.body.code]).toEqual([401, 'wrong_credentials']);
    expect([unknown.status, unknown.text]).toEqual([401, wrong.text]);
  });

  test('accepts an accent however the keyboard spells it', async ({ app }) => {
    const password = 'crème brûlée pour deux';
    await app.visitor().must.post('/api/auth/register', { ...ANA, password });
    expect((await app.visitor().post('/api/auth/login', { ...ANA, password: password.normalize('NFD') })).status).toBe(
      200,
    );
  });

  test.for([
    [false, DAY, 'Path=/; HttpOnly; SameSite=Lax'],
    [true, 30 * DAY, 'Max-Age=2592000; Path=/; HttpOnly; SameSite=Lax'],
  ])('with "stay connected" %s lasts %i ms', async ([stayConnected, lifetime, attributes], { app, ana }) => {
    const { headers } = await ana.post('/api/auth/login', { ...ANA, stayConnected });
    expect(headers.get('set-cookie')).toBe(`${ana.cookie()}; ${attributes}`);
    app.clock.advance(lifetime - HOUR);
    expect((await ana.get('/api/auth/user')).status).toBe(200);
    // With "stay connected", that request has started the count again.
    app.clock.advance(stayConnected ? lifetime : HOUR);
    expect((await ana.get('/api/auth/user')).status).toBe(401);
  });

  test('over HTTPS sets a cookie that only HTTPS carries', async ({ start }) => {
    const app = await start({ PUBLIC_URL: 'https://bientot.example.org' });
    const { headers } = await app.visitor().post('/api/auth/register', ANA);
    expect(headers.get('set-cookie')).toMatch(/^__Host-bientot_session=.*; Secure/);
  });

  test('leaves neither the password nor the token in the database or the log', async ({ app, ana }) => {
    const kept = (await dumpDatabase(app)) + app.logged.join();
    expect(kept).toContain('$argon2id$');
    expect(kept).not.toContain(PASSWORD);
    expect(kept).not.toContain(ana.cookie().split('=')[1]);
  });

  test('survives a restart', async ({ start, app, ana }) => {
    await app.stop();
    const restarted = await start();
    expect((await restarted.visitor({ cookie: ana.cookie() }).get('/api/auth/user')).body.id).toBe(ana.id);
  });
});

test('signing out ends that session on the server, and no other', async ({ app, ana }) => {
  const phone = app.visitor();
  await phone.must.post('/api/auth/login', ANA);
  const copy = app.visitor({ cookie: ana.cookie() });
  await ana.must.post('/api/auth/logout');
  expect((await copy.get('/api/auth/user')).status).toBe(401);
  expect((await phone.get('/api/auth/user')).status).toBe(200);
});

describe('GET /api/login', () => {
  test('carries an invitation and a destination to the sign-in page', async ({ app }) => {
    const query = 'ref=friend_invite&inviter=i&token=t&redirect_after=%2Fcalendar%3Fview%3Dweek';
    const { status, headers } = await app.visitor().get(`/api/login?${query}&other=1`);
    expect([status, headers.get('location')]).toEqual([302, `/login?${query}`]);
  });

  test.for([
    ['', '/signup'],
    ['?ref=friend_invite&inviter=i&token=t', '/signup?ref=friend_invite&inviter=i&token=t'],
    ['?redirect_after=%2Ffriends', '/login?redirect_after=%2Ffriends'],
  ])('sends a browser with the query %j to %s, and a script to the sign-in page', async ([query, page], { app }) => {
    const placeFor = async (accept) =>
      (await app.visitor({ accept }).get(`/api/login${query}`)).headers.get('location');
    expect([await placeFor('text/html,*/*'), await placeFor('*/*')]).toEqual([page, `/login${query}`]);
  });

  test.for([
    'https://other.example',
    '//other.example',
    '/\\other.example',
    '/\t/other.example',
    '/.//other.example',
    '/a/..//other.example',
    'javascript:1',
  ])('drops the destination %j', async (target, { app }) => {
    const { headers } = await app.visitor().get(`/api/login?redirect_after=${encodeURIComponent(target)}`);
    expect(headers.get('location')).toBe('/login?error=outside_redirect');
  });
});

describe('rate limits', () => {
  test('stop guessing at one account, even all at once, and spare its neighbours', async ({ start }) => {
    const app = await start({ RATE_LIMITS: 'on' });
    const [ana, ben] = [await app.signUp('Ana'), await app.signUp('Ben')];
    const guess = () =>
      app.visitor({ 'accept-language': 'fr' }).post('/api/auth/login', { email: ana.email, password: 'guess' });
    const refused = (await Promise.all(Array.from({ length: 14 }, guess))).filter(({ status }) => status === 429);
    expect(refused).toHaveLength(4);
    expect(refused[0].body.message).toBe(
      'Trop de tentatives : la limite est de 10 en 15 minutes. Réessaie dans 15 minutes.',
    );
    expect(Number(refused[0].headers.get('retry-after'))).toBeGreaterThan(14 * 60);
    expect((await ben.post('/api/auth/login', { email: ben.email, password: PASSWORD })).status).toBe(200);
  });

  test('do not count sign-ins that succeed', async ({ start }) => {
    const ana = await (await start({ RATE_LIMITS: 'on' })).signUp('Ana');
    for (let count = 0; count < 12; count++) expect((await ana.post('/api/auth/login', ANA)).status).toBe(200);
  });

  test('count searches for each account, not for the address that a club shares', async ({ start }) => {
    const app = await start({ RATE_LIMITS: 'on' });
    const [ana, ben] = [await app.signUp('Ana'), await app.signUp('Ben')];
    for (let count = 0; count < 120; count++) await ana.must.get('/api/users/search?q=ben');
    expect((await ana.get('/api/users/search?q=ben')).body.message).toBe(
      'Too many attempts: the limit is 120 a minute. Try again in 1 minute.',
    );
    expect((await ben.get('/api/users/search?q=ana')).status).toBe(200);
  });
});
