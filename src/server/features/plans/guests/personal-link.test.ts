import { expect } from 'vitest';
import { MAX_WAYS_IN } from '#core/plans/limits.ts';
import { DAY } from '#core/time/instant.ts';
import { test } from '#test/harness/api-test.ts';
import { PASSWORD } from '#test/harness/people.ts';
import { answerAsGuest, host, openToGuests, rsvp, SUNDAYS, secretOf, standingsIn } from '#test/harness/plans.ts';

const nameIn = async (browser, link) => (await browser.must.get(link)).people.find(({ isMe }) => isMe)?.name;
const open = (browser, link, { secret }, more = {}) => browser.post(`${link}/personal-link`, { secret, ...more });

test('a personal link makes another browser the same guest, in that plan alone, and nobody else is given it', async ({
  app,
  ana,
  ben,
}) => {
  const plan = await host(ana, [ben]);
  const [link, other] = [await openToGuests(ana, plan), await openToGuests(ana, await host(ana, []))];
  const [sam, tom] = [await answerAsGuest(app, link, 'Sam'), await answerAsGuest(app, link, 'Tom')];
  await sam.must.put(`${other}/answer`, { name: 'Sam', status: 'maybe' });
  const laptop = app.visitor();
  await laptop.get(new URL(sam.personalUrl).pathname);
  expect(await nameIn(laptop, link)).toBeUndefined();

  expect((await open(laptop, link, sam)).body.personalUrl).toBe(sam.personalUrl);
  await laptop.must.put(`${link}/answer`, { name: 'Sam', status: 'declined' });
  expect((await sam.must.get(link)).myStatus).toBe('declined');
  expect([await nameIn(laptop, other), (await open(laptop, other, sam)).body.code]).toEqual([
    undefined,
    'personal_link_dead',
  ]);
  const seenByOthers = [
    await tom.get(link),
    await app.visitor().get(link),
    await ana.get(plan.path),
    await ben.get(plan.path),
  ];
  for (const text of [...seenByOthers.map(({ text }) => text), app.logged.join()])
    expect(text).not.toContain(sam.secret);
  expect(JSON.stringify(await app.ctx.db.selectFrom('guests').selectAll().execute())).not.toContain(sam.secret);
});

test('resetting it shuts out the old link and the other browsers', async ({ app, ana }) => {
  const link = await openToGuests(ana, await host(ana, []));
  const [sam, laptop] = [await answerAsGuest(app, link, 'Sam'), app.visitor()];
  await open(laptop, link, sam);
  const secret = secretOf((await sam.must.delete(`${link}/personal-link`)).personalUrl);
  expect([await nameIn(sam, link), await nameIn(laptop, link)]).toEqual(['Sam', undefined]);
  expect([(await open(laptop, link, sam)).status, (await open(laptop, link, { secret })).status]).toEqual([404, 200]);
});

test('a browser that is another guest must choose, and may switch or merge', async ({ app, ana }) => {
  const plan = await host(ana, []);
  const link = await openToGuests(ana, plan);
  const sam = await answerAsGuest(app, link, 'Sam');
  const [tom, sammy] = [
    await answerAsGuest(app, link, 'Tom'),
    await answerAsGuest(app, link, 'Sammy', { status: 'declined' }),
  ];
  expect([(await open(tom, link, sam)).body.code, await nameIn(tom, link)]).toEqual(['already_another_guest', 'Tom']);
  await open(tom, link, sam, { ifAnother: 'switch' });
  for (const _ of ['reply lost', 'retry'])
    expect((await open(sammy, link, sam, { ifAnother: 'merge' })).status).toBe(200);
  expect([await nameIn(tom, link), await nameIn(sammy, link)]).toEqual(['Sam', 'Sam']);
  expect(standingsIn(await ana.must.get(plan.path))).toEqual(['Ana accepted', 'Sam accepted', 'Tom accepted']);
});

test('a guest is known by only so many browsers, and the oldest is forgotten first', async ({ app, ana }) => {
  const link = await openToGuests(ana, await host(ana, []));
  const sam = await answerAsGuest(app, link, 'Sam');
  const browsers = Array.from({ length: MAX_WAYS_IN }, () => app.visitor());
  for (const browser of browsers) await open(browser, link, sam);
  expect([await nameIn(sam, link), await nameIn(browsers[0], link)]).toEqual([undefined, 'Sam']);
});

test('someone signed in can take the answer over, unless the host removed them', async ({ app, ana, ben, chloe }) => {
  const plan = await host(ana, [ben]);
  const link = await openToGuests(ana, plan);
  const { secret } = await answerAsGuest(app, link, 'Sam');
  await ana.must.delete(`${plan.path}/people/${plan.people[1].id}`);
  expect(await chloe.must.post(`${link}/personal-link/owner`, { secret })).toEqual({ name: 'Sam' });
  expect((await ben.post(`${link}/personal-link/adopt`, { secret })).body.code).toBe('removed_from_plan');
  expect(standingsIn(await chloe.must.post(`${link}/personal-link/adopt`, { secret }))).toEqual([
    'Ana accepted',
    'Chloé accepted',
  ]);
});

test('a name that is already there is refused only when asked, and never edits the other answer', async ({
  app,
  ana,
  chloe,
}) => {
  const plan = await host(ana, [chloe]);
  const link = await openToGuests(ana, plan);
  const jean = await answerAsGuest(app, link, 'Jean-Éric', { checksName: true });
  const answer = (name, more, browser = app.visitor()) =>
    browser.put(`${link}/answer`, { name, status: 'declined', checksName: true, ...more });
  expect((await answer(' jean  ERIC')).body.code).toBe('name_of_guest');
  expect((await answer('chloe')).body.code).toBe('name_of_member');
  expect((await answer('Ana', { status: undefined }, jean)).body.code).toBe('name_of_member');
  expect((await answer('Jean Éric', { status: undefined }, jean)).status).toBe(200);
  for (const _ of ['reply lost', 'retry']) expect((await answer('Tom', { clientId: 'once' })).status).toBe(200);
  expect((await answer('Jean Éric', { checksName: undefined })).status).toBe(200);
  expect((await jean.must.get(link)).myStatus).toBe('accepted');
  const both = await Promise.all([answer('Zoé'), answer('zoe')]);
  expect(both.map(({ status }) => status).sort()).toEqual([200, 409]);
});

test('after the deadline a guest can only drop out, and what is over takes no guest’s answer and nobody new', async ({
  app,
  ana,
  ben,
  chloe,
}) => {
  const plan = await host(ana, [ben], { deadline: '2027-03-01T08:00:00Z' });
  const [link, open, series] = [
    await openToGuests(ana, plan),
    await host(ana, [ben]),
    await host(ana, [], { ...SUNDAYS, daysOfWeek: [1] }),
  ];
  const [toOpen, toSeries] = [await openToGuests(ana, open), await openToGuests(ana, series)];
  const sam = await answerAsGuest(app, link, 'Sam');
  const codeOf = async (link, more) =>
    (await sam.put(`${link}/answer`, { name: 'Sam', status: 'accepted', ...more })).body.code;
  app.clock.advance(0.9 * DAY);
  expect([await codeOf(link, { status: 'maybe' }), await codeOf(link, { status: 'declined' })]).toEqual([
    'deadline_passed',
    undefined,
  ]);
  expect([await codeOf(toSeries, { date: '2027-03-01' }), await codeOf(toSeries)]).toEqual(['plan_over', undefined]);
  app.clock.advance(DAY);
  for (const person of [ben, chloe])
    await person.must.post('/api/auth/login', { email: person.email, password: PASSWORD });
  const late = [
    await codeOf(toOpen),
    (await rsvp(ben, open, 'accepted')).body.code,
    (await chloe.post(`${toOpen}/join`)).body.code,
  ];
  expect(late).toEqual(['plan_over', undefined, 'plan_over']);
});

test('a guest who signs up keeps their name, and no account shows as a question mark', async ({ app, ana }) => {
  const plan = await host(ana, []);
  const link = await openToGuests(ana, plan);
  const [sam, tom, nameless] = [
    await answerAsGuest(app, link, 'Sam'),
    await answerAsGuest(app, link, 'T'),
    app.visitor(),
  ];
  const register = (browser, email, more = {}) =>
    browser.must.post('/api/auth/register', { email, password: PASSWORD, ...more });
  await register(sam, 'sam@example.org');
  await register(tom, 'tom@example.org', { firstName: 'Tom', lastName: 'Garnier' });
  await register(nameless, 'nameless@example.org');
  await nameless.must.post(`${link}/join`);
  expect((await ana.must.get(plan.path)).people.map(({ name }) => name).sort()).toEqual([
    'Ana',
    'Incognito',
    'Sam',
    'Tom',
  ]);
});
