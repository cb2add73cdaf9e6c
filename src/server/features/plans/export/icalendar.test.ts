import ICAL from 'ical.js';
import { expect } from 'vitest';
import { FEED_READ_WITHIN } from '#contract/plans/hearing-limits.ts';
import { read, spell } from '#test/calendars/calendar-text.ts';
import { test, untilTestEnds } from '#test/harness/api-test.ts';
import { startMailServer } from '#test/harness/mail.ts';
import { signInAgain } from '#test/harness/people.ts';
import { DINNER, host, rsvp, SUNDAYS } from '#test/harness/plans.ts';

test('my feed has the dates that I am coming to, needs no cookie, and can be reset', async ({ app, ana, ben }) => {
  const [dinner, series] = [
    await host(ana, [ben]),
    await host(ana, [ben], SUNDAYS),
    await host(ana, [ben], { title: 'Unanswered' }),
  ];
  await rsvp(ben, dinner, 'maybe');
  await rsvp(ben, series, 'accepted');
  for (const date of ['2027-03-07', '2027-03-21']) await rsvp(ben, series, 'declined', { date });
  const feed = new URL((await ben.must.get('/api/plan-feed')).url).pathname;
  const { text, headers } = await app.visitor().get(feed);
  expect(headers.get('content-type')).toBe('text/calendar; charset=utf-8');
  expect(spell(read(text))).toEqual([
    '03-02 18:00/03-02 20:00 tentative',
    '03-14 19:00/03-14 20:00',
    '03-28 18:00/03-28 19:00',
  ]);
  await ben.must.post('/api/plan-feed/reset');
  expect((await app.visitor().get(feed)).status).toBe(404);
});

test('an empty feed has a component, and counts as followed while something reads it', async ({ app, ana }) => {
  const isFollowed = async () => (await ana.must.get('/api/plan-feed')).isFollowed;
  const read = async () => app.visitor().get(new URL((await ana.must.get('/api/plan-feed')).url).pathname);
  expect(await isFollowed()).toBe(false);
  const calendar = new ICAL.Component(ICAL.parse((await read()).text));
  expect(calendar.getAllSubcomponents().map(({ name }) => name)).toEqual(['vtimezone']);
  expect(await isFollowed()).toBe(true);
  app.clock.advance(FEED_READ_WITHIN);
  Object.assign(ana, await signInAgain(ana));
  expect(await isFollowed()).toBe(false);
  await read();
  expect((await ana.must.post('/api/plan-feed/reset')).isFollowed).toBe(false);
});

test('confirmed addresses get an invitation and each change to it, naming them alone', async ({ start }) => {
  const smtp = await untilTestEnds(startMailServer());
  const app = await start(smtp.settings);
  const [ana, ben, chloe] = await Promise.all(['Ana', 'Ben', 'Chloé'].map((name) => app.signUp(name)));
  const post = () => app.jobs.drain().then(() => smtp.inbox.splice(0));
  await ben.must.post('/api/auth/confirm-email', { token: (await post()).find(({ to }) => to === ben.email).token });

  async function nextMail() {
    const [{ to, subject, attachments }, ...others] = await post();
    const calendar = new ICAL.Component(ICAL.parse(`${attachments[0].content}`));
    const event = new ICAL.Event(calendar.getFirstSubcomponent('vevent'));
    expect([to, others, event.attendees.map((attendee) => attendee.getFirstValue())]).toEqual([
      ben.email,
      [],
      [`mailto:${ben.email}`],
    ]);
    return [subject, calendar.getFirstPropertyValue('method'), event.uid, event.sequence, `${event.startDate}`];
  }
  const { id, path } = await host(ana, [ben, chloe]);
  const uid = `${id}@bientot`;
  expect(await nextMail()).toEqual(['Invitation: Dinner', 'REQUEST', uid, 0, '2027-03-02T18:00:00Z']);
  await ana.must.put(path, { timing: { ...DINNER, startTime: '20:00' } });
  expect(await nextMail()).toEqual(['Updated: Dinner', 'REQUEST', uid, 1, '2027-03-02T19:00:00Z']);
  await ben.must.delete(`${path}/people/${(await ben.must.get(path)).people.find(({ isMe }) => isMe).id}`);
  expect(await nextMail()).toEqual(['No longer in your calendar: Dinner', 'CANCEL', uid, 2, '2027-03-02T19:00:00Z']);
  await ana.must.post(`${path}/people`, { inviteeIds: [ben.id] });
  expect(await nextMail()).toEqual(['Invitation: Dinner', 'REQUEST', uid, 3, '2027-03-02T19:00:00Z']);
  await ana.must.delete(path);
  expect(await nextMail()).toEqual(['Cancelled: Dinner', 'CANCEL', uid, 4, '2027-03-02T19:00:00Z']);
});

test('a date that is called off neither keeps a series in my feed nor confirms it', async ({ ana, ben }) => {
  const series = await host(ana, [ben], SUNDAYS);
  await rsvp(ben, series, 'accepted', { date: '2027-03-14' });
  await ana.must.put(`${series.path}/dates/2027-03-14`, { isSkipped: true });
  const feed = new URL((await ben.must.get('/api/plan-feed')).url).pathname;
  expect.soft((await ben.get(feed)).text).not.toContain('BEGIN:VEVENT');
  await rsvp(ben, series, 'maybe');
  expect((await ben.get(feed)).text).toContain('STATUS:TENTATIVE');
});
