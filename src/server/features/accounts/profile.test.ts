import { describe, expect } from 'vitest';
import { test } from '#test/harness/api-test.ts';
import { PASSWORD } from '#test/harness/people.ts';

const PROFILE = { firstName: 'Élodie', lastName: 'Le Gall', username: 'elodie' };
const check = (person, username) =>
  person.must.get(`/api/profile/username/availability/${encodeURIComponent(username)}`);

describe('a profile', () => {
  test('is trimmed, and its username transliterated', async ({ ana }) => {
    await ana.must.put('/api/profile', { firstName: ' Élodie ', lastName: 'Le Gall ', username: ' Élodie ' });
    expect(await ana.must.get('/api/auth/user')).toMatchObject(PROFILE);
  });

  test('names every field at fault, and changes nothing', async ({ ana }) => {
    const reply = await ana.put('/api/profile', { firstName: '  ', lastName: 'Le\0Gall', username: 'a__bcd' });
    expect(reply.body).toEqual({
      code: 'invalid_input',
      message: 'Validation error in “First name”. This field is required.',
      fields: {
        firstName: 'This field is required.',
        lastName: 'Remove the invisible control character from this text.',
        username: 'A username can’t have two underscores or hyphens in a row.',
      },
    });
    expect(await ana.must.get('/api/auth/user')).toMatchObject({ firstName: 'Ana', username: 'ana_test' });
  });

  test('gives a username to only one of those who claim it at once', async ({ ana, ben, chloe }) => {
    const replies = await Promise.all([ana, ben, chloe].map((person) => person.put('/api/profile', PROFILE)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    expect(replies.find(({ status }) => status === 409).body.fields).toEqual({
      username: 'This username is already taken.',
    });
  });

  test('can wait: until then, others see a stand-in', async ({ app, ana }) => {
    const newcomer = app.visitor();
    const { id } = await newcomer.must.post('/api/auth/register', { email: 'new@example.org', password: PASSWORD });
    await newcomer.must.post('/api/friend-requests', { userId: ana.id });
    const { notifications } = await ana.must.get('/api/notifications');
    expect(notifications).toMatchObject([
      { body: 'Incognito wants to be your friend.', people: [{ id, firstName: 'Incognito' }] },
    ]);
  });
});

test('the username check knows the rules, what is taken, and that mine is mine', async ({ ana, ben }) => {
  await ana.must.put('/api/user/settings', { language: 'french' });
  expect(await check(ana, 'abcd')).toEqual({
    available: false,
    message: 'Un nom d’utilisateur compte au moins 5 caractères.',
  });
  expect(await check(ana, ben.username.toUpperCase())).toEqual({
    available: false,
    message: 'Ce nom d’utilisateur est déjà pris.',
  });
  expect((await check(ana, ana.username)).available).toBe(true);
  expect((await check(ana, 'someone-new')).available).toBe(true);
});

describe('settings', () => {
  test('start from the defaults and change one at a time', async ({ ana }) => {
    const defaults = {
      backgroundTheme: 'classic',
      darkMode: 'false',
      language: 'English',
      timeZone: 'Europe/Paris',
      weekStart: 'auto',
      clock: 'auto',
      deviceClock: '24',
      onboardingStep: null,
      isPaused: false,
      isSearchable: true,
      sendsReceipts: true,
      showsEmail: false,
      isPasskeyOffered: true,
      showsPresence: true,
    };
    expect(await ana.must.put('/api/user/settings', {})).toEqual(defaults);
    await ana.must.put('/api/user/settings', { darkMode: true });
    await ana.must.put('/api/user/settings', { timeZone: 'America/Montreal' });
    expect(await ana.must.get('/api/user/settings')).toEqual({
      ...defaults,
      darkMode: 'true',
      timeZone: 'America/Montreal',
    });
  });

  test('store "cosmic" as "night", and keep a value that they do not know', async ({ ana }) => {
    expect(await ana.must.put('/api/user/settings', { backgroundTheme: 'cosmic' })).toMatchObject({
      backgroundTheme: 'night',
    });
    const unknown = { backgroundTheme: 'neon', darkMode: 'maybe', language: 'Klingon' };
    expect(await ana.must.put('/api/user/settings', unknown)).toMatchObject(unknown);
  });
});
