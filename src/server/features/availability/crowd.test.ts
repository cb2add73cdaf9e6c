import { expect } from 'vitest';
import { test } from '#test/harness/api-test.ts';
import { befriend, importBusy } from '#test/harness/people.ts';
import { DINNER, host, rsvp } from '#test/harness/plans.ts';
import { connect } from '#test/harness/socket.ts';
import { MOST_LOADED_WITH_THE_CHANGE } from './change-actions.ts';

test("when a crowd's plan is called off, only friends who can see the time come free are told", async ({
  app,
  ana,
  chloe,
}) => {
  const crowd = [];
  while (crowd.length < MOST_LOADED_WITH_THE_CHANGE) crowd.push(await app.signUp(`Guest${crowd.length}`));
  const plan = await host(ana, crowd, DINNER);
  for (const person of crowd) await rsvp(person, plan, 'accepted');
  const [freed, stillBusy] = crowd;
  await importBusy(freed, []);
  await importBusy(stillBusy, [['2027-03-02T12:00:00Z', '2027-03-02T23:00:00Z']]);
  for (const person of [freed, stillBusy]) await befriend(person, chloe);
  const socket = await connect(chloe);
  await ana.must.post(`${plan.path}/cancel`);
  expect(await socket.take('availability_update')).toEqual([{ userId: freed.id }]);
});
