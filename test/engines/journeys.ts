import sharp from 'sharp';
import { expect } from 'vitest';
import { calendar, event, inDays } from '#test/browser/support/calendars.ts';
import { plainPhoto } from '#test/harness/albums.ts';
import { directChat, readUpTo, say } from '#test/harness/chat.ts';
import { PASSWORD } from '#test/harness/people.ts';
import { UNSENT_DATABASE } from '#web/lib/unsent.ts';
import type { StartEngine } from './engine.ts';
import { testIn } from './fixtures.ts';
import { button, field, PATIENCE } from './page.ts';
import { takeFaults } from './site.ts';

const COMPOSER = field('Message');
const BUBBLES = { selector: '[role=log] article' };
const SENDING = { selector: '[role=log] [role=img]', name: 'Sending' };
const SAVED = { selector: 'main [role=status]', name: 'Saved' };
const numbered = (seq: number) => ({ selector: `[data-seq="${seq}"] article` });

const soon = (read) => expect.poll(read, PATIENCE);
const holding = (...texts: string[]) => texts.map((text) => expect.stringContaining(text));
const expectShown = (page, target) => soon(() => page.textsOf(target)).toHaveLength(1);
const expectInSight = (page, target) => soon(() => page.findAll(target)).toMatchObject([{ isReady: true }]);

/** Checks the page as it is, and again after a reload. */
async function expectToLast(page, check: () => Promise<unknown>) {
  await check();
  await page.reload();
  await check();
}

const inParis = (days: number, hour: number) =>
  new Date(inDays(days).toZonedDateTime({ timeZone: 'Europe/Paris', plainTime: { hour } }).epochMilliseconds)
    .toJSON()
    .replace('.000', '');

const ABOVE_KEYBOARD = 450;

/** Runs in the page. An iPhone's keyboard leaves the window its size, and shortens only the visual viewport. */
function coverAsIPhoneKeyboard(visibleHeight: number) {
  Object.defineProperty(visualViewport, 'height', { value: visibleHeight });
  visualViewport.dispatchEvent(new Event('resize'));
}

/** Runs in the page. IndexedDB starts a transaction only after the earlier writes to its tables have ended. */
async function waitForWrites(name: string) {
  const opened = await new Promise((onsuccess) => Object.assign(indexedDB.open(name), { onsuccess }));
  const database = opened.target.result;
  await new Promise((onsuccess) =>
    Object.assign(database.transaction('outbox').objectStore('outbox').count(), { onsuccess }),
  );
  database.close();
}

/** What a person does on a phone, in whichever browser `start` opens. */
export function testJourneys(start: StartEngine) {
  const test = testIn(start);

  test('an uncaught error and a blocked script are noticed', async ({ page }) => {
    await page.open('/');
    await page.run(() => {
      reportError(new Error('Planted'));
      document.head.append(Object.assign(document.createElement('script'), { textContent: '0' }));
    });
    const faults: string[] = [];
    await soon(async () => faults.push(...(await page.run(takeFaults)))).toBe(2);
    expect(faults.sort()).toEqual(holding('Blocked by script-src', 'Planted'));
  });

  test('a newcomer signs up from a group’s link, and lands in its chat', async ({ page, ana }) => {
    const { id, link } = await ana.must.post('/api/groups', { name: 'Climbers', withLink: true });
    await page.open(`/j/${link.token}`);
    await page.type(field('First name'), 'Tom');
    await page.type(field('Last name'), 'Garnier');
    await page.type(field('E-mail'), 'tom@example.org');
    await page.type(field('Password'), PASSWORD);
    await page.click(button('Join the group'));
    await page.click(button('Slots only'));
    await page.click(button('Later'));

    await say(ana, `/api/conversations/${id}`, 'Welcome');
    await expectToLast(page, () => expectInSight(page, { ...BUBBLES, name: 'Welcome' }));
    const { members } = await ana.must.get(`/api/conversations/${id}`);
    expect(members.map(({ firstName }) => firstName).sort()).toEqual(['Ana', 'Tom']);
  });

  test('a calendar file becomes busy time', async ({ page, ben, fileOf }) => {
    const date = inDays(3);
    const lunch = event({ date, from: 11, to: 13, zone: 'Europe/London', lines: ['SUMMARY:Lunch'] });
    await page.open(`/calendar?date=${date}`);
    await page.click(button('Add a calendar'));
    await page.click(button('File'));
    await page.chooseFile(fileOf('work.ics', calendar('Work', [lunch])));
    await page.click(button('Import busy times'));
    await page.click(button('Yes, that’s my week'));

    const busy = { selector: '[aria-label="Exact times"] li', name: 'Busy' };
    await expectToLast(page, () => soon(() => page.textsOf(busy)).toEqual([expect.stringMatching(/^12:00.* 2:00 PM/)]));
    const { intervals } = await ben.must.get(`/api/availability/${ben.id}?from=${inParis(3, 0)}&to=${inParis(4, 0)}`);
    expect(intervals.filter(({ status }) => status === 'busy')).toMatchObject([
      { start: inParis(3, 12), end: inParis(3, 14) },
    ]);
  });

  test('a drag paints a block of a grid', async ({ page, ben }) => {
    const dates = [2, 3, 4].map((days) => `${inDays(days)}`);
    const grid = { dates, startTime: '10:00', endTime: '16:00', stepMinutes: 60, minutes: 120 };
    const { id } = await ben.must.post('/api/polls', { title: 'Rehearsal', inviteeIds: [], grid });
    const cell = (day: number, hour: number) => ({ selector: `[aria-pressed][data-paint="${day * 6 + hour - 10}"]` });
    await page.open(`/events/${id}`);
    await page.drag(cell(0, 11), cell(1, 13));
    await expectShown(page, SAVED);

    await page.reload();
    await page.click(button('My times'));
    await soon(() => page.findAll({ selector: '[data-paint][aria-pressed=true]' })).toHaveLength(6);
    expect((await ben.must.get(`/api/events/${id}`)).grid.mySpans).toMatchObject(
      [2, 3].map((days) => ({ start: inParis(days, 11), end: inParis(days, 14), vote: 'yes' })),
    );
  });

  test('a guest votes with a first name alone', async ({ page, ana }) => {
    const options = [3, 4].map((days) => ({ start: inParis(days, 19), end: inParis(days, 21) }));
    const { id } = await ana.must.post('/api/polls', { title: 'Dinner', inviteeIds: [], options });
    const { guestUrl } = await ana.must.put(`/api/events/${id}/guest-link`);
    await page.open(new URL(guestUrl).pathname);
    await page.type(field('Your first name'), 'Zoe');
    await page.click({ selector: 'tbody tr:first-child td:first-of-type button' });
    await page.click(button('No to the rest'));
    await expectShown(page, SAVED);

    const myVotes = { selector: 'tbody tr:first-child td button' };
    await expectToLast(page, () => soon(() => page.textsOf(myVotes)).toEqual(holding('Yes', 'No')));
    expect(await ana.must.get(`/api/events/${id}`)).toMatchObject({
      voters: [{ name: 'Zoe' }],
      options: [{ votes: ['yes'] }, { votes: ['no'] }],
    });
  });

  test('a message with a photo is shown, and reaches the friend', async ({ page, ana, ben, fileOf }) => {
    const chat = await directChat(ana, ben);
    await page.open(`/messages/${ana.id}`);
    await page.type(COMPOSER, 'The view');
    await page.chooseFile(fileOf('view.jpg', await plainPhoto(400, 300)));
    await expectShown(page, { selector: 'img[src^="blob:"]' });
    await page.click(button('Send'));

    const decodedWidths = () =>
      page.run(() => [...document.querySelectorAll('[role=log] img[src^="/"]')].map((photo) => photo.naturalWidth));
    await expectToLast(page, () => soon(decodedWidths).toEqual([400]));
    const { messages } = await ana.must.get(`${chat}/messages`);
    expect(messages).toMatchObject([{ content: 'The view', photo: { width: 400, height: 300 } }]);
    const received = await fetch(ana.origin + messages[0].photo.url, { headers: { cookie: ana.cookie() } });
    expect(await sharp(await received.arrayBuffer()).metadata()).toMatchObject({ width: 400, height: 300 });
  });

  test('the composer and a sheet stay above a keyboard that covers the page', async ({ page, ana, ben }) => {
    await directChat(ana, ben);
    await page.open(`/messages/${ana.id}`);
    await page.click(button('Add to the chat'));
    await expectInSight(page, { selector: '[role=dialog]' });
    await page.run(coverAsIPhoneKeyboard, ABOVE_KEYBOARD);
    for (const target of [COMPOSER, { selector: '[role=dialog] button', name: 'Photos' }])
      await soon(async () => (await page.findAll(target))[0].y).toBeLessThan(ABOVE_KEYBOARD);
  });

  test('a long thread opens at the first unread message, and stays still as older ones load', async ({
    page,
    site,
    ana,
    ben,
  }) => {
    const chat = await directChat(ana, ben);
    for (let seq = 1; seq <= 200; seq++) await say(ana, chat, `Message ${seq}${' and more'.repeat(seq % 9)}`);
    await readUpTo(ben, chat, 160);
    await page.open(`/messages/${ana.id}`);
    await expectInSight(page, numbered(161));
    await expectInSight(page, { selector: '[role=log] [data-seq="161"]', name: '40 unread messages' });

    const olderPages = site.holdBack(/\/messages\?.*before=/);
    const scrolled = () => page.run(() => document.querySelector('[role=log]').scrollTop);
    // This stops a few rows short of the oldest that is held, which is near enough for the next page to be asked for.
    // The list holds its place while its rows are being measured, so one scroll may not be enough.
    await soon(async () => {
      await page.run(() => document.querySelector('[role=log]').scrollTo(0, 400));
      return olderPages.paths;
    }).toHaveLength(1);
    const oldest = Number(new URL(olderPages.paths[0], site.url).searchParams.get('before'));
    const watched = numbered(oldest + 12);
    await expectInSight(page, watched);
    // The list counts a scroll as over 150 ms after its last step. The page's timers fire in order, so this one comes later.
    await page.run(() => new Promise((done) => setTimeout(done, 400)));
    const [before] = await page.findAll(watched);
    olderPages.release();
    await soon(scrolled).toBeGreaterThan(1500);
    await expectInSight(page, watched);
    const [after] = await page.findAll(watched);
    expect(Math.abs(after.y - before.y)).toBeLessThanOrEqual(2);
  });

  test('a message written while the server is away outlasts a reload, and is sent once', async ({
    page,
    site,
    ana,
    ben,
  }) => {
    const chat = await directChat(ana, ben);
    await say(ana, chat, 'Where are you?');
    await page.open(`/messages/${ana.id}`);
    await expectShown(page, BUBBLES);
    await soon(() => page.run(async () => (await navigator.serviceWorker.ready).active.state)).toBe('activated');

    await site.withServerAway(async () => {
      await page.type(COMPOSER, 'In a tunnel');
      await page.click(button('Send'));
      await expectShown(page, SENDING);
      await page.run(waitForWrites, UNSENT_DATABASE);
      await page.reload();
      await expectShown(page, SENDING);
    });
    await page.reload();
    await soon(() => page.textsOf(BUBBLES)).toEqual(holding('Where are you?', 'In a tunnel'));
    await soon(() => page.findAll(SENDING)).toEqual([]);
    const { messages } = await ana.must.get(`${chat}/messages`);
    expect(messages.map(({ content }) => content)).toEqual(['Where are you?', 'In a tunnel']);
  });
}
