import { expect } from 'vitest';
import { test } from '#test/harness/api-test.ts';
import { groupChat } from '#test/harness/chat.ts';
import { host, rsvp, SUNDAYS, takeNews } from '#test/harness/plans.ts';

const bodiesOf = async (person) => (await person.must.get('/api/notifications')).notifications.map(({ body }) => body);
const moveTo = (day) => ({ moveTo: { startDate: `2027-03-${day}`, endDate: `2027-03-${day}`, startTime: '10:00' } });

test('news of a moved date names the time that it replaces', async ({ ana, chloe }) => {
  const plan = await host(ana, [chloe], SUNDAYS);
  await rsvp(chloe, plan, 'accepted');
  const toldOf = async (change) =>
    [await ana.must.put(`${plan.path}/dates/2027-03-14`, change), await takeNews(chloe)][1];
  expect(await toldOf({ ...moveTo(15), keepAnswers: true })).toEqual([
    '“Call” was to be on Sunday 14 March at 20:00, and is now on Monday 15 March at 10:00. Your answer is kept, and you can change it.',
  ]);
  expect(await toldOf(moveTo(16))).toEqual([
    '“Call” was to be on Sunday 14 March at 20:00, and is now on Tuesday 16 March at 10:00. Can you come?',
  ]);
  await chloe.must.put('/api/user/settings', { language: 'French' });
  expect(await toldOf({})).toEqual([
    expect.stringMatching(/n’aura pas lieu le mardi 16 mars à 10:00, mais le dimanche 14 mars à 20:00\./),
  ]);
});

test('earlier news takes the new name of a plan or a group', async ({ ana, chloe }) => {
  const { group } = await groupChat(ana, chloe);
  const plan = await host(ana, [chloe], SUNDAYS);
  await ana.must.put(`${plan.path}/dates/2027-03-14`, { isSkipped: true });
  await ana.must.put(plan.path, { title: 'Chat' });
  await ana.must.put(group, { name: 'Choir' });
  expect(await bodiesOf(chloe)).toEqual(
    expect.arrayContaining([
      'Ana invites you to “Chat”, on Sunday 7 March at 20:00.',
      '“Chat” won’t take place on Sunday 14 March at 20:00.',
      'Ana added you to “Choir”.',
    ]),
  );
});

test.for([
  [{ clock: '12' }, /at 7:00\spm\.$/],
  [{ clock: 'auto', deviceClock: '12' }, /at 7:00\spm\.$/],
  [{ clock: '24', deviceClock: '12' }, /at 19:00\.$/],
  [{ clock: 'auto' }, /at 19:00\.$/],
])('with the settings %o, news gives its time as %s', async ([settings, time], { ana, chloe }) => {
  await chloe.must.put('/api/user/settings', settings);
  await host(ana, [chloe]);
  expect(await takeNews(chloe)).toEqual([expect.stringMatching(time)]);
});
