import { expect } from 'vitest';
import { MAX_OWN_ADDRESSES } from '#contract/limits.ts';
import { dumpDatabase } from '#test/harness/api-test.ts';
import { aroundHour, dayOf, meetingAt, syncNow, test } from '#test/harness/connections.ts';
import { APPLE_LOGIN } from '#test/stand-ins/icloud.ts';

const WORK = 'a.martin@work.example';
const FREE = ['07:00 available'];

function follow(person, feed, more = {}) {
  feed.publish(meetingAt(9, 'ATTENDEE;PARTSTAT=DECLINED:mailto:A.Martin@Work.example'));
  return person.must.post('/api/calendar/links', { url: feed.url, ...more });
}

const setAddresses = (person, { id }, addresses) =>
  person.put(`/api/calendar/sources/${id}/calendars`, { calendars: [], addresses });

test('what I declined under an address that I give is free at once, and busy again when I remove it', async ({
  ana,
  feed,
}) => {
  const source = await follow(ana, feed);
  expect(await dayOf(ana)).toEqual(aroundHour(9));
  expect((await setAddresses(ana, source, [' A.MARTIN@work.example'])).body.addresses).toEqual([WORK]);
  expect(await dayOf(ana)).toEqual(FREE);
  await setAddresses(ana, source, []);
  expect(await dayOf(ana)).toEqual(aroundHour(9));
});

test('they outlast a sync, other choices and a new link, when those say nothing of them', async ({ ana, feed }) => {
  const source = await follow(ana, feed, { addresses: [WORK] });
  await syncNow(ana);
  await setAddresses(ana, source, undefined);
  expect((await follow(ana, feed, { url: `${feed.url}?new`, replaces: source.id })).addresses).toEqual([WORK]);
  expect(await dayOf(ana)).toEqual(FREE);
});

test('a sync that began before they were given does not undo them', async ({ ana, feed }) => {
  const source = await follow(ana, feed);
  feed.interfere(async () => {
    feed.interfere();
    await setAddresses(ana, source, [WORK]);
  });
  expect((await syncNow(ana)).addresses).toEqual([WORK]);
  expect(await dayOf(ana)).toEqual(FREE);
});

test('they are stored only sealed, and are in my export without the link', async ({ app, ana, feed }) => {
  await follow(ana, feed, { addresses: [WORK] });
  expect((await dumpDatabase(app)) + app.logged.join()).not.toMatch(/martin/i);
  const { body, text } = await ana.get('/api/account/export');
  expect(body.calendars).toMatchObject([{ addresses: [WORK], login: null }]);
  expect(text + (await ana.get('/api/calendar/sources')).text).not.toContain('f33dk3y');
});

test('a bad address, too many, and any for an account are refused', async ({ ana, feed }) => {
  const source = await follow(ana, feed);
  const tooMany = Array.from({ length: MAX_OWN_ADDRESSES + 1 }, (_, index) => `${index}@work.example`);
  expect(Object.keys((await setAddresses(ana, source, [WORK, 'ana'])).body.fields)).toEqual(['addresses.1']);
  expect((await setAddresses(ana, source, tooMany)).body.fields.addresses).toContain('10 at most');
  const account = await ana.must.post('/api/calendar/icloud/connect', APPLE_LOGIN);
  expect((await setAddresses(ana, account, [WORK])).body.code).toBe('not_a_link');
});
