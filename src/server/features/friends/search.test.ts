import { expect } from 'vitest';
import { test } from '#test/harness/api-test.ts';
import { befriend } from '#test/harness/people.ts';

const search = (person, text) => person.must.get(`/api/users/search?q=${encodeURIComponent(text)}`);

test('search finds a name or a username, blind to case, accents and word order', async ({ app, ana }) => {
  const eloise = await app.signUp('Éloïse', { lastName: 'Cœur-d’Or', username: 'night_owl' });
  for (const text of ['eloise', 'ÉLOÏ', "coeur d'or", 'Cœur eloise', '@Night_Owl']) {
    expect(await search(ana, text), text).toMatchObject([{ id: eloise.id }]);
  }
});

test('search takes its text literally, and never finds an address or myself', async ({ ana, ben }) => {
  for (const text of ['%%', 'b_n', "' or 1=1 --", '\\\\', '!!', '--', '@ -', ben.email, ana.username]) {
    expect(await search(ana, text), text).toEqual([]);
  }
});

test('search tells how I stand with each person, and nothing private', async ({ app, ana, ben, chloe }) => {
  const dev = await app.signUp('Dev');
  await app.signUp('Eli');
  await befriend(ana, chloe);
  const sent = await ana.must.post('/api/friend-requests', { userId: ben.id });
  const received = await dev.must.post('/api/friend-requests', { userId: ana.id });
  const results = await search(ana, 'test');
  expect(results.map(({ firstName, relation, requestId }) => [firstName, relation, requestId])).toEqual([
    ['Chloé', 'friend', null],
    ['Ben', 'outgoing', sent.id],
    ['Dev', 'incoming', received.id],
    ['Eli', 'none', null],
  ]);
  expect(JSON.stringify(results)).not.toMatch(/example\.org|Montreal/);
});
