import ICAL from 'ical.js';
import { describe, expect } from 'vitest';
import { GUEST_ADDRESS_KEPT, MAX_GUEST_BROWSERS } from '#contract/plans/hearing-limits.ts';
import { DAY, HOUR, MINUTE } from '#core/time/instant.ts';
import { test as base, dumpDatabase, untilTestEnds } from '#test/harness/api-test.ts';
import { startMailServer } from '#test/harness/mail.ts';
import { PASSWORD, signInAgain } from '#test/harness/people.ts';
import { DINNER, host, openToGuests, poll, rsvp, SUNDAYS, takeNews, votesOn } from '#test/harness/plans.ts';
import { connect } from '#test/harness/socket.ts';
import { networkOf } from '#test/stand-ins/loopback.ts';
import { startPushService } from '#test/stand-ins/push-service.ts';

const test = base.extend({
  service: async ({ task: _ }, use) => use(await untilTestEnds(startPushService())),
  smtp: async ({ task: _ }, use) => use(await untilTestEnds(startMailServer())),
  app: async ({ start, service, smtp }, use) => use(await start(smtp.settings, { network: networkOf(service) })),
  /** Answers as a new guest, who can then choose ways to hear. */
  arrive: ({ app, service, smtp }, use) =>
    use(async (link, name, answer = { status: 'accepted' }, client = app.visitor()) => {
      const { feedUrl, personalUrl } = await client.must.put(`${link}/answer`, { name, ...answer });
      const email = `${name.toLowerCase()}@guests.example`;
      const feedPath = new URL(feedUrl).pathname;
      async function takeMails() {
        await app.jobs.drain();
        const all = smtp.inbox.splice(0);
        smtp.inbox.push(...all.filter(({ to }) => to !== email));
        return all.filter(({ to }) => to === email);
      }
      const ways = () => client.must.get(`${link}/hearing`);
      return {
        ...{ client, email, feedPath, personalUrl, takeMails, ways },
        async byPush(region = {}, known = undefined) {
          const browser = known ?? service.openBrowser((await ways()).pushKey);
          await client.must.put(`${link}/hearing/push`, { ...browser.subscription, ...region });
          return { ...browser, said: () => app.jobs.drain().then(() => browser.take().map(({ body }) => body)) };
        },
        async byMail(region = {}) {
          await client.must.put(`${link}/hearing/mail`, { email, ...region });
          await app.visitor().must.post(`/api/guest-mail/${(await takeMails())[0].token}/confirm`);
        },
        async feed() {
          const calendar = new ICAL.Component(ICAL.parse((await app.visitor().get(feedPath)).text));
          expect(calendar.getAllSubcomponents()).not.toEqual([]);
          return calendar.getAllSubcomponents('vevent').map((event) => {
            const value = (name) => `${event.getFirstPropertyValue(name)}`;
            const skipped = event.getAllProperties('exdate').map((one) => ` -${one.getFirstValue()}`);
            return `${value('summary')} ${value('dtstart')} ${value('status')}${skipped.join('')}`;
          });
        },
      };
    }),
  /** Ana's dinner, to which Sam has said yes as a guest. */
  dinner: async ({ ana, arrive }, use) => {
    const plan = await host(ana, []);
    await use({ plan, sam: await arrive(await openToGuests(ana, plan), 'Sam') });
  },
});

const pickFirst = (hosting, { path, options }) => hosting.must.post(`${path}/pick`, { optionId: options[0].id });

const moveTo = (hosting, { path }, startTime, keepAnswers = true) =>
  hosting.must.put(path, { timing: { ...DINNER, startTime }, keepAnswers });

const moveDate = (hosting, { path }, date, keepAnswers) =>
  hosting.must.put(`${path}/dates/${date}`, {
    moveTo: { startDate: date, endDate: date, startTime: '10:00' },
    keepAnswers,
  });

const countOf = async ({ ctx }, table) => (await ctx.db.selectFrom(table).selectAll().execute()).length;

async function passTime(app, length) {
  app.clock.advance(length);
  await app.jobs.drain();
}

async function reachedBy(hosting, { path }) {
  const { latest } = await hosting.must.get(`${path}/telling`);
  const groups = Object.entries(latest.reached).filter(([, { count }]) => count > 0);
  return Object.fromEntries(groups.map(([name, { faces }]) => [name, faces.map((face) => face.firstName).join()]));
}

describe('by push', () => {
  test('a guest hears of the date, each change and the reminder, in their own language and zone', async ({
    app,
    ana,
    arrive,
  }) => {
    const plan = await poll(ana, []);
    const link = await openToGuests(ana, plan);
    const sam = await arrive(link, 'Sam', votesOn(plan, 'yes'));
    const zoe = await arrive(link, 'Zoe', votesOn(plan, 'no'), app.visitor({ 'accept-language': 'fr' }));
    const [phone, french] = [await sam.byPush(), await zoe.byPush({ timeZone: 'America/Montreal' })];
    await pickFirst(ana, plan);
    await app.jobs.drain();
    expect(phone.take()).toEqual([
      {
        title: 'It’s a date',
        body: '“Dinner” will take place on Thursday 4 March at 19:00. You’re down as going.',
        path: sam.personalUrl.slice(app.ctx.config.publicUrl.length),
        tag: plan.id,
      },
    ]);
    expect(await french.said()).toEqual([expect.stringMatching(/jeudi 4 mars à 13:00.*ne pouvais pas/)]);

    await moveTo(ana, plan, '19:30');
    expect(await phone.said()).toEqual([
      '“Dinner” is now on Tuesday 2 March at 19:30. Your answer is kept, and you can change it.',
    ]);
    await ana.must.put(plan.path, { title: 'Supper', description: 'Bring wine' });
    expect(await phone.said()).toEqual([]);
    await ana.must.put(plan.path, { location: 'Chez Léa' });
    expect(await phone.said()).toEqual([expect.stringMatching(/has changed.*Where: Chez Léa/)]);
    await moveTo(ana, plan, '20:00', false);
    expect(await phone.said()).toEqual([expect.stringContaining('20:00. Can you still come?')]);
    await sam.client.must.put(`${link}/answer`, { name: 'Sam', status: 'accepted' });
    await french.said();
    await passTime(app, 34.5 * HOUR);
    expect(await phone.said()).toEqual(['“Supper”, on Tuesday 2 March at 20:00. Where: Chez Léa']);
    expect(await french.said()).toEqual([expect.stringContaining('pas encore répondu')]);
  });

  test('a waiting guest hears of a freed seat, and a series of each date', async ({ ana, ben, arrive }) => {
    const plan = await host(ana, [ben], { ...SUNDAYS, capacity: 2 });
    await rsvp(ben, plan, 'accepted');
    const sam = await arrive(await openToGuests(ana, plan), 'Sam');
    const phone = await sam.byPush();
    expect(await sam.feed()).toEqual(['Waiting list: Call 2027-03-07T20:00:00 TENTATIVE']);
    await rsvp(ben, plan, 'declined', { date: '2027-03-14' });
    expect(await phone.said()).toEqual(['A place has come free for you at “Call” on Sunday 14 March at 20:00.']);
    await rsvp(ben, plan, 'declined');
    expect(await phone.said()).toEqual([expect.stringContaining('A place has come free for you at “Call”.')]);
    await ana.must.put(`${plan.path}/dates/2027-03-21`, { isSkipped: true });
    expect(await phone.said()).toEqual(['“Call” won’t take place on Sunday 21 March at 20:00.']);
    const moved = { startDate: '2027-03-28', endDate: '2027-03-28', startTime: '20:30' };
    await ana.must.put(`${plan.path}/dates/2027-03-28`, { moveTo: moved, keepAnswers: true });
    expect(await phone.said()).toEqual([expect.stringContaining('28 March at 20:30. Your answer is kept')]);
    expect(await sam.feed()).toEqual([
      'Call 2027-03-07T20:00:00 CONFIRMED -2027-03-21T20:00:00',
      'Call 2027-03-28T18:30:00Z CONFIRMED',
    ]);
    expect((await ana.must.get(`${plan.path}/telling`)).latest.dates).toEqual(['2027-03-21', '2027-03-28']);
  });

  test('one browser follows several plans, and all of them follow its subscription', async ({
    app,
    ana,
    service,
    arrive,
  }) => {
    const plans = [await host(ana, []), await host(ana, [], { title: 'Film' })];
    const links = [await openToGuests(ana, plans[0]), await openToGuests(ana, plans[1])];
    const first = await arrive(links[0], 'Sam');
    const second = await arrive(links[1], 'Sam', undefined, first.client);
    const old = await first.byPush();
    await second.byPush({ occasion: 'check' }, old);
    const renewed = service.openBrowser((await first.ways()).pushKey);
    const formerEndpoint = old.subscription.endpoint;
    await app.visitor().must.post('/api/guest-push/renewal', { ...renewed.subscription, formerEndpoint });
    for (const plan of plans) await moveTo(ana, plan, '19:30');
    expect([await old.said(), renewed.take().length]).toEqual([[], 2]);

    renewed.uninstall();
    await moveTo(ana, plans[0], '20:00');
    await app.jobs.drain();
    expect([await reachedBy(ana, plans[0]), (await second.ways()).browsers]).toEqual([{ untold: 'Sam' }, []]);
    const again = await first.client.put(`${links[0]}/hearing/push`, { ...renewed.subscription, occasion: 'check' });
    expect(again.body.code).toBe('subscription_gone');
  });

  test('only a guest who has answered may ask, for a few browsers of known services', async ({ app, ana, arrive }) => {
    const link = await openToGuests(ana, await host(ana, []));
    const sam = await arrive(link, 'Sam');
    const { subscription } = await sam.byPush();
    expect((await app.visitor().put(`${link}/hearing/push`, subscription)).body.code).toBe('answer_first');
    const elsewhere = { ...subscription, endpoint: 'https://push.invalid/1' };
    expect((await sam.client.put(`${link}/hearing/push`, elsewhere)).body.code).toBe('bad_subscription');
    for (let count = 0; count < MAX_GUEST_BROWSERS; count++) await sam.byPush();
    expect((await sam.ways()).browsers).toHaveLength(MAX_GUEST_BROWSERS);
    expect((await sam.client.must.delete(`${link}/hearing/push`)).browsers).toEqual([]);
    app.clock.advance(2 * DAY);
    expect((await sam.client.put(`${link}/hearing/push`, subscription)).body.code).toBe('plan_over');
  });
});

describe('by mail', () => {
  test('an address gets one mail, with no word of a user’s, until it is confirmed', async ({ app, ana, arrive }) => {
    const plan = await host(ana, [], { title: 'Cheap pills' });
    const link = await openToGuests(ana, plan);
    const sam = await arrive(link, 'Spammer');
    const ask = () => sam.client.must.put(`${link}/hearing/mail`, { email: sam.email });
    await Promise.all([ask(), ask()]);
    await moveTo(ana, plan, '19:30');
    const [mail, ...others] = await sam.takeMails();
    expect([others, (await ask()).mail, await reachedBy(ana, plan)]).toEqual([
      [],
      'unconfirmed',
      { untold: 'Spammer' },
    ]);
    expect(mail.subject + mail.text.replace(mail.link, '')).not.toMatch(/pills|Spammer|Ana/);
    await app.visitor().get(mail.link.slice(app.ctx.config.publicUrl.length));
    expect((await sam.ways()).mail).toBe('unconfirmed');

    await passTime(app, DAY + HOUR);
    expect((await app.visitor().post(`/api/guest-mail/${mail.token}/confirm`)).body.code).toBe('link_expired');
    expect(await countOf(app, 'guestContacts')).toBe(0);
  });

  test('one inbox is asked only a few times, whoever asks', async ({ start, smtp }) => {
    const app = await start({ ...smtp.settings, RATE_LIMITS: 'on' });
    const ana = await app.signUp('Ana');
    const link = await openToGuests(ana, await host(ana, []));
    const statuses = [];
    for (const email of [
      'a@b.example',
      'A@b.example',
      ' a@B.example',
      'a@b.example',
      'a+1@b.example',
      'a+2@b.example',
    ]) {
      const guest = app.visitor();
      await guest.must.put(`${link}/answer`, { name: 'Sam', status: 'maybe' });
      statuses.push((await guest.put(`${link}/hearing/mail`, { email })).status);
    }
    expect(statuses).toEqual([200, 200, 200, 200, 200, 429]);
  });

  test('news has the time, the guest’s own link and a one-click way out that no GET takes', async ({
    app,
    ana,
    dinner: { plan, sam },
  }) => {
    await sam.byMail({ timeZone: 'America/Montreal', clock: '12' });
    await moveTo(ana, plan, '19:30');
    const [mail] = await sam.takeMails();
    expect([mail.subject, mail.link]).toEqual(['A plan has moved: Dinner', sam.personalUrl]);
    expect(mail.text).toMatch(/2 March at 1:30\spm UTC−5. Your answer is kept/);
    expect(`${mail.attachments[0].content}`).toContain('DTSTART:20270302T183000Z');
    expect(mail.header('list-unsubscribe-post')).toBe('List-Unsubscribe=One-Click');

    const stop = new URL(mail.header('list-unsubscribe').slice(1, -1)).pathname;
    const opened = await app.visitor().get(stop);
    expect(mail.text).toContain(opened.headers.get('location'));
    expect((await sam.ways()).mail).toBe('on');
    await moveTo(ana, plan, '20:00');
    const form = {
      body: 'List-Unsubscribe=One-Click',
      headers: { 'content-type': 'application/x-www-form-urlencoded' },
    };
    for (const _ of [1, 2]) expect((await app.visitor().request('POST', stop, form)).status).toBe(204);
    expect([(await sam.ways()).mail, await sam.takeMails()]).toEqual(['off', []]);
  });

  test('a mail that waited says only what is true by then, and the host sees it wait', async ({
    app,
    ana,
    smtp,
    dinner: { plan, sam },
  }) => {
    await sam.byMail();
    smtp.outage.code = 451;
    for (const time of ['19:30', '20:00']) await moveTo(ana, plan, time).then(() => app.jobs.drain());
    expect(await reachedBy(ana, plan)).toEqual({ sending: 'Sam' });
    smtp.outage.code = 0;
    app.clock.advance(30 * MINUTE);
    expect((await sam.takeMails()).map(({ text }) => text.match(/\d\d:\d\d/)[0])).toEqual(['20:00']);
    expect(await reachedBy(ana, plan)).toEqual({ told: 'Sam' });
    smtp.outage.code = 550;
    await moveTo(ana, plan, '20:30').then(() => app.jobs.drain());
    expect(await reachedBy(ana, plan)).toEqual({ untold: 'Sam' });
    expect(app.logged.join()).not.toContain(sam.email);
  });

  test('news of one date of a series opens that date', async ({ ana, arrive }) => {
    const plan = await host(ana, [], SUNDAYS);
    const sam = await arrive(await openToGuests(ana, plan), 'Sam');
    const [phone] = [await sam.byPush(), await sam.byMail()];
    await moveDate(ana, plan, '2027-03-14', false);
    const [{ link }] = await sam.takeMails();
    expect(link).toBe(sam.personalUrl.replace('#', '?date=2027-03-14#'));
    expect(new URL(phone.take()[0].path, link).href).toBe(link);
  });

  test('a change that came while the address waited to be confirmed is sent once it is', async ({
    app,
    ana,
    arrive,
  }) => {
    const [voted, weekly] = [await poll(ana, []), await host(ana, [], SUNDAYS)];
    const [pollLink, seriesLink] = [await openToGuests(ana, voted), await openToGuests(ana, weekly)];
    async function ask(link, guest) {
      await guest.client.must.put(`${link}/hearing/mail`, { email: guest.email });
      const [{ token }] = await guest.takeMails();
      return async () => {
        await app.visitor().must.post(`/api/guest-mail/${token}/confirm`);
        return (await guest.takeMails()).map(({ subject }) => subject).sort();
      };
    }
    const sam = await ask(pollLink, await arrive(pollLink, 'Sam', votesOn(voted, 'yes')));
    const max = await ask(seriesLink, await arrive(seriesLink, 'Max'));
    const zoe = await arrive(pollLink, 'Zoe', votesOn(voted, 'yes'));
    app.clock.advance(MINUTE);
    await pickFirst(ana, voted);
    await moveDate(ana, weekly, '2027-03-14', false);
    await ana.must.put(`${weekly.path}/dates/2027-03-21`, { isSkipped: true });
    app.clock.advance(MINUTE);
    expect([await sam(), await sam()]).toEqual([['It’s a date: Dinner'], []]);
    expect(await max()).toEqual(['One date has changed: Call', expect.stringMatching(/off: Call/)]);
    // Zoe gave her address on a page that showed the date already.
    expect(await (await ask(pollLink, zoe))()).toEqual([]);
    expect(await reachedBy(ana, voted)).toEqual({ told: 'Sam', untold: 'Zoe' });
  });

  test('a server with no mail does not offer it', async ({ start }) => {
    const app = await start();
    const [ana, sam] = [await app.signUp('Ana'), app.visitor()];
    const link = await openToGuests(ana, await host(ana, []));
    await sam.must.put(`${link}/answer`, { name: 'Sam', status: 'maybe' });
    expect((await sam.must.get(`${link}/hearing`)).mail).toBe('unavailable');
    expect((await sam.put(`${link}/hearing/mail`, { email: 'sam@example.org' })).body.code).toBe('no_mail');
  });
});

test('a feed follows a poll to its date, its moves and its end, and is one guest’s alone', async ({
  app,
  ana,
  arrive,
}) => {
  const plan = await poll(ana, []);
  const link = await openToGuests(ana, plan);
  const [sam, zoe] = [await arrive(link, 'Sam', votesOn(plan, 'yes')), await arrive(link, 'Zoe', votesOn(plan, 'no'))];
  expect(await sam.feed()).toEqual([]);
  await pickFirst(ana, plan);
  expect(await sam.feed()).toEqual(['Dinner 2027-03-04T18:00:00Z CONFIRMED']);
  expect(await zoe.feed()).toEqual(['Not going: Dinner 2027-03-04T18:00:00Z TENTATIVE']);
  await moveTo(ana, plan, '20:30', false);
  expect(await sam.feed()).toEqual(['Dinner 2027-03-02T19:30:00Z TENTATIVE']);
  const { text, headers } = await app.visitor().get(sam.feedPath);
  expect([headers.getSetCookie(), text.includes('TRIGGER:-PT120M'), /#me|Zoe/.test(text)]).toEqual([[], true, false]);

  const { feedUrl } = await zoe.client.must.delete(`${link}/hearing/feed`);
  expect([feedUrl.includes(zoe.feedPath), await zoe.feed()]).toEqual([false, []]);
  await ana.must.post(`${plan.path}/cancel`);
  expect(await sam.feed()).toEqual(['Called off: Dinner 2027-03-02T19:30:00Z CANCELLED']);
});

describe.for([
  ['called off', (ana, { path }) => ana.must.post(`${path}/cancel`)],
  ['deleted', (ana, { path }) => ana.must.delete(path)],
  ['deleted with its host’s account', (ana) => ana.must.delete('/api/account', { confirmation: 'DELETE' })],
])('when a plan is %s', ([, end]) => {
  test('guests hear by every way, and their addresses are then erased', async ({ app, ana, dinner: { plan, sam } }) => {
    const phone = await sam.byPush();
    await Promise.all([sam.byMail(), sam.feed()]);
    await end(ana, plan);
    expect(await phone.said()).toEqual(['“Dinner” is called off.']);
    const [mail] = await sam.takeMails();
    expect(`${mail.attachments[0].content}`).toContain('METHOD:CANCEL');
    expect(await sam.feed()).toEqual(['Called off: Dinner 2027-03-02T18:00:00Z CANCELLED']);
    expect(await countOf(app, 'guestContacts')).toBe(0);
    await passTime(app, 9 * DAY);
    expect(await countOf(app, 'guestFeeds')).toBe(await countOf(app, 'events'));
  });
});

describe('an address', () => {
  test('shows in no reply, frame, log, export or row', async ({ app, ana, arrive }) => {
    const plan = await host(ana, []);
    const link = await openToGuests(ana, plan);
    const socket = await connect(ana);
    const sam = await arrive(link, 'Sam');
    const { subscription } = await sam.byPush();
    await sam.byMail();
    await moveTo(ana, plan, '19:30').then(() => app.jobs.drain());
    const paths = [plan.path, `${plan.path}/telling?people=all`, '/api/account/export', '/api/account/deletion'];
    const seen = [await socket.settle(), app.logged, await Promise.all(paths.map((path) => ana.must.get(path)))];
    expect(JSON.stringify(seen)).not.toContain(sam.feedPath.split('/').at(-2));
    const all = JSON.stringify([seen, await sam.ways(), await sam.client.must.get(link), await dumpDatabase(app)]);
    for (const secret of ['guests.example', subscription.endpoint, subscription.keys.auth])
      expect(all).not.toContain(secret);
  });

  test('is erased a week after the plan as it was last moved, or after a poll’s last option', async ({
    app,
    ana,
    arrive,
  }) => {
    const [dinner, undated] = [await host(ana, []), await poll(ana, [])];
    await (await arrive(await openToGuests(ana, dinner), 'Sam')).byMail();
    await (await arrive(await openToGuests(ana, undated), 'Zoe', votesOn(undated, 'yes'))).byPush();
    await ana.must.put(dinner.path, { timing: { ...DINNER, startDate: '2027-03-20', endDate: '2027-03-20' } });
    const counts = [];
    for (const length of [5 * DAY + GUEST_ADDRESS_KEPT, DAY, 13 * DAY, DAY]) {
      await passTime(app, length);
      counts.push(await countOf(app, 'guestContacts'));
    }
    expect(counts).toEqual([2, 1, 1, 0]);
  });

  const idOf = async (ana, { path }, name) => (await ana.must.get(path)).people.find((one) => one.name === name).id;

  test.for([
    ['erases their answer', [], ({ sam, link }) => sam.client.must.delete(`${link}/answer`)],
    ['resets their personal link', [], ({ sam, link }) => sam.client.must.delete(`${link}/personal-link`)],
    ['is removed', [], async ({ ana, plan }) => ana.must.delete(`${plan.path}/people/${await idOf(ana, plan, 'Sam')}`)],
    [
      'signs up',
      ['Dinner 2027-03-02T18:30:00Z CONFIRMED'],
      ({ sam }) => sam.client.must.post('/api/auth/register', { email: 'sam@example.org', password: PASSWORD }),
    ],
  ])('is erased at once when its guest %s', async ([, inFeed, leave], { app, ana, arrive }) => {
    const plan = await host(ana, []);
    const link = await openToGuests(ana, plan);
    const sam = await arrive(link, 'Sam');
    await Promise.all([sam.byPush(), sam.byMail(), sam.feed()]);
    await leave({ ana, plan, sam, link });
    await moveTo(ana, plan, '19:30');
    expect([await countOf(app, 'guestContacts'), await sam.feed()]).toEqual([0, inFeed]);
  });

  test('passes to the guest who stays in a merge, and gets each piece of news once', async ({ ana, arrive }) => {
    const plan = await host(ana, []);
    const link = await openToGuests(ana, plan);
    const [sam, sammy] = [await arrive(link, 'Sam'), await arrive(link, 'Sammy')];
    const phone = await sam.byPush();
    await Promise.all([sammy.byPush({}, phone), sammy.byMail()]);
    const [intoId, goneId] = [await idOf(ana, plan, 'Sam'), await idOf(ana, plan, 'Sammy')];
    await ana.must.post(`${plan.path}/guests/${goneId}/merge`, { intoId });
    await moveTo(ana, plan, '19:30');
    expect([await phone.said(), await sammy.takeMails(), await sammy.feed()].map((all) => all.length)).toEqual([
      1, 1, 1,
    ]);
  });

  test('is erased with the link, so that a new link never reaches whoever was shut out', async ({
    app,
    ana,
    dinner: { plan, sam },
  }) => {
    await Promise.all([sam.byMail(), sam.feed()]);
    await ana.must.delete(`${plan.path}/guest-link`);
    await openToGuests(ana, plan);
    await moveTo(ana, plan, '19:30');
    expect([await sam.takeMails(), (await app.visitor().get(sam.feedPath)).status]).toEqual([[], 404]);
    expect(await reachedBy(ana, plan)).toEqual({ untold: 'Sam' });
  });

  test('gets nothing while guest links are off', async ({ app, start, smtp, ana, dinner: { plan, sam } }) => {
    await Promise.all([sam.byMail(), sam.feed()]);
    await app.stop();
    const closed = await start({ ...smtp.settings, GUEST_LINKS: 'off' });
    const hosting = closed.visitor({ cookie: ana.cookie() });
    await moveTo(hosting, plan, '19:30').then(() => closed.jobs.drain());
    expect(smtp.inbox.filter(({ to }) => to === sam.email)).toEqual([]);
    expect((await closed.visitor().get(sam.feedPath)).status).toBe(404);
    expect(await reachedBy(hosting, plan)).toEqual({ untold: 'Sam' });
  });
});

describe('the host', () => {
  test('learns who was told and who was not, and nothing of a block', async ({ app, ana, ben, chloe, arrive }) => {
    const plan = await host(ana, [ben, chloe]);
    const link = await openToGuests(ana, plan);
    await (await arrive(link, 'Pia')).byPush();
    await (await arrive(link, 'Fay')).feed();
    const ned = await arrive(link, 'Ned');
    expect((await ana.must.get(`${plan.path}/telling`)).latest).toBeNull();
    await chloe.must.put(`/api/blocks/${ana.id}`);
    await moveTo(ana, plan, '19:30').then(() => app.jobs.drain());
    await Promise.all([ned.byPush(), arrive(link, 'Late')]);
    const { members, ...guests } = await reachedBy(ana, plan);
    expect([members.split(',').sort(), guests]).toEqual([
      ['Ben', 'Chloé'],
      { told: 'Pia', later: 'Fay', untold: 'Ned' },
    ]);
    const { latest, unreachable } = await ana.must.get(`${plan.path}/telling`);
    expect([latest.change, latest.isAskedAgain]).toEqual(['moved', false]);
    expect(unreachable.faces.map(({ name }) => name)).toEqual(['Fay', 'Late']);

    const finish = async () => {
      await ana.must.put(`${plan.path}/telling`, { sequence: latest.sequence });
      return (await ana.must.get(`${plan.path}/telling`)).latest.isDone;
    };
    expect(await finish()).toBe(true);
    await moveTo(ana, plan, '20:00');
    expect(await finish()).toBe(false);
  });

  test('asks the group to answer again while any date in the message needs it', async ({ ana, arrive }) => {
    const plan = await host(ana, [], SUNDAYS);
    await arrive(await openToGuests(ana, plan), 'Sam');
    const callOff = (date) => ana.must.put(`${plan.path}/dates/${date}`, { isSkipped: true });
    const isAskedAgain = async () => (await ana.must.get(`${plan.path}/telling`)).latest.isAskedAgain;
    await moveDate(ana, plan, '2027-03-14', false);
    await callOff('2027-03-21');
    expect(await isAskedAgain()).toBe(true);
    await moveDate(ana, plan, '2027-03-28', true);
    expect(await isAskedAgain()).toBe(true);
    await callOff('2027-03-14');
    expect(await isAskedAgain()).toBe(false);
  });

  test('keeps a series’ new time in the message when one date changes before it is sent', async ({ ana, arrive }) => {
    const plan = await host(ana, [], SUNDAYS);
    const browser = await (await arrive(await openToGuests(ana, plan), 'Sam')).byPush();
    await ana.must.put(plan.path, { timing: { ...SUNDAYS, startTime: '08:00' } });
    await ana.must.put(`${plan.path}/dates/2027-03-21`, { isSkipped: true });
    const { latest } = await ana.must.get(`${plan.path}/telling`);
    expect(latest).toMatchObject({ change: 'moved', dates: ['2027-03-21'], isAskedAgain: true });
    expect(await browser.said()).toHaveLength(2);
    expect(await reachedBy(ana, plan)).toEqual({ told: 'Sam' });
  });

  test('is offered to tell the group of a poll that confirmed itself', async ({ app, ana, arrive }) => {
    const plan = await poll(ana, [], { quorum: 1, deadline: '2027-03-02T12:00:00Z' });
    await (await arrive(await openToGuests(ana, plan), 'Sam', votesOn(plan, 'yes'))).byPush();
    await passTime(app, 30 * HOUR);
    const hosting = await signInAgain(ana);
    expect((await hosting.must.get(`${plan.path}/telling`)).latest).toMatchObject({ change: 'set', isDone: false });
    expect(await reachedBy(hosting, plan)).toEqual({ told: 'Sam' });
  });
});

test('a member whose answer is kept is told so, and only one who has none is asked', async ({
  app,
  smtp,
  ana,
  ben,
  chloe,
}) => {
  await app.ctx.db.updateTable('users').set({ isEmailConfirmed: 1 }).execute();
  const plan = await host(ana, [ben, chloe]);
  await rsvp(chloe, plan, 'accepted');
  await chloe.must.put('/api/notifications/preferences', { eventInvitations: false });
  for (const time of ['19:15', '19:30']) await moveTo(ana, plan, time);
  expect(await takeNews(chloe)).toEqual([
    '“Dinner” is now on Tuesday 2 March at 19:30. Your answer is kept, and you can change it.',
  ]);
  expect(await takeNews(ben)).toEqual(['“Dinner” is now on Tuesday 2 March at 13:30. Can you still come?']);
  await app.jobs.drain();
  const mails = smtp.inbox.filter(({ subject }) => subject === 'New time: Dinner');
  expect(mails.map(({ to, text }) => [to, text.includes('your answer is kept')])).toEqual(
    Array(2).fill([chloe.email, true]),
  );
});

test('a guest is reminded of a poll by mail, and then told its whole days with no hour', async ({ ana, arrive }) => {
  const plan = await poll(ana, [], { options: [{ firstDate: '2027-03-12', lastDate: '2027-03-14' }] });
  const link = await openToGuests(ana, plan);
  const sam = await arrive(link, 'Sam', votesOn(plan, 'yes'));
  await sam.byMail({ timeZone: 'America/Vancouver' });
  await sam.client.must.put(`${link}/answer`, { name: 'Sam', ...votesOn(plan, null) });
  await ana.must.post(`${plan.path}/reminder`);
  expect(await sam.takeMails()).toMatchObject([
    { text: expect.stringContaining('You haven’t answered “Dinner” yet.') },
  ]);
  await pickFirst(ana, plan);
  const [{ text }] = await sam.takeMails();
  expect(text).toContain('will take place from Friday 12 March to Sunday 14 March.');
});
