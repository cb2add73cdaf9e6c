import { expect } from 'vitest';
import { test } from '#test/harness/api-test.ts';
import { groupChat, say } from '#test/harness/chat.ts';
import { phonePhoto, upload } from '#test/harness/images.ts';
import { befriend } from '#test/harness/people.ts';
import { host, openToGuests, SUNDAYS } from '#test/harness/plans.ts';

const post = async (person, chat, caption) =>
  say(person, chat, caption, { photoId: (await upload(person, await phonePhoto())).body.id });

const captions = async (person, { path }, query = '') =>
  (await person.must.get(`${path}/photos?${query}`)).messages.map(({ content }) => content);

const chatToAdd = async (person, { path }) =>
  `/api/conversations/${(await person.must.post(`${path}/photo-chat`)).conversationId}`;

/** Sessions would end in the days that these tests skip. */
async function travelTo({ ctx, clock }, time) {
  const instant = Date.parse(time);
  await ctx.db
    .updateTable('sessions')
    .set({ expiresAt: instant + 1e9 })
    .execute();
  clock.advance(instant - clock.now());
}

test('a plan has the photos sent to its group from its start to the next day, and those added later', async ({
  app,
  ana,
  ben,
}) => {
  const { id, chat } = await groupChat(ana, ben);
  const dinner = await host(ana, [ben], { conversationId: id });
  await travelTo(app, '2027-03-02T17:59:00Z');
  await post(ben, chat, 'Before');
  await travelTo(app, '2027-03-02T18:00:00Z');
  await post(ben, chat, 'During');
  await travelTo(app, '2027-03-03T22:00:00Z');
  expect(await chatToAdd(ana, dinner)).toBe(chat);
  await post(ana, chat, 'Next day');
  await travelTo(app, '2027-03-04T08:00:00Z');
  await post(ana, chat, 'Something else');
  await post(ben, await chatToAdd(ben, dinner), 'Added late');
  expect(await captions(ana, dinner)).toEqual(['During', 'Next day', 'Added late']);
});

test('a plan shows nobody a photo that they could not see in its chat', async ({ app, ana, ben, chloe }) => {
  const { id, chat, group } = await groupChat(ana, ben);
  const dinner = await host(ana, [ben, chloe], { conversationId: id });
  const link = await openToGuests(ana, dinner);
  await travelTo(app, '2027-03-02T19:00:00Z');
  const { photo } = await post(ana, chat, 'In the group');
  await post(ben, await chatToAdd(ben, dinner), 'For all who came');
  expect(await captions(chloe, dinner)).toEqual(['For all who came']);

  await befriend(ana, chloe);
  await ana.must.post(`${group}/members`, { memberIds: [chloe.id] });
  await post(ana, chat, 'Since she joined');
  await chloe.must.put(`/api/blocks/${ben.id}`);
  expect(await captions(chloe, dinner)).toEqual(['Since she joined']);

  const guest = app.visitor();
  expect(JSON.stringify(await guest.must.get(link))).not.toContain('/messages/');
  expect([(await guest.get(`${dinner.path}/photos`)).status, (await guest.get(photo.url)).status]).toEqual([401, 401]);
});

test('each date of a series has its own photos, and a skipped date has none', async ({ app, ana, ben }) => {
  const { id, chat } = await groupChat(ana, ben);
  const call = await host(ana, [ben], { ...SUNDAYS, conversationId: id });
  await ana.must.put(`${call.path}/dates/2027-03-14`, { isSkipped: true });
  for (const day of ['07', '10', '14', '21']) {
    await travelTo(app, `2027-03-${day}T19:30:00Z`);
    await post(ben, day === '10' ? await chatToAdd(ben, call) : chat, day);
  }
  expect(await captions(ana, call)).toEqual(['07', '10', '21']);
  const byDate = ['07', '14', '21', '28'].map((day) => captions(ana, call, `date=2027-03-${day}`));
  expect(await Promise.all(byDate)).toEqual([['07', '10'], [], ['21'], []]);
});
