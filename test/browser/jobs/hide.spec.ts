import { expect } from '@playwright/test';
import { befriend, call, join, test } from '../support/fixtures.ts';
import { evening, setBusy } from '../support/polls.ts';
import { job } from './job.ts';

/** Ana shares exact times with a club. Ben is her friend; Cléo and Dev are only his. */
async function seatClub(sit) {
  const people = [];
  for (const name of ['Ana', 'Ben', 'Cléo', 'Dev']) {
    const person = await sit();
    people.push(Object.assign(person, await join(person.page, name)));
  }
  const [ana, ben, cleo, dev] = people;
  const members = [ana, cleo, dev];
  for (const { page } of members) await befriend(ben.page, page);
  const club = await call(ben.page, 'POST', '/api/groups', { name: 'Club', memberIds: members.map(({ id }) => id) });
  await call(ana.page, 'PUT', `/api/conversations/${club.id}`, { sharing: 'exact' });
  await setBusy(ana.page, [evening(2)]);
  return { ana, ben, cleo, dev };
}

async function viewAs(me, { firstName: name, lastName }) {
  await me.page.goto('/');
  await me.press(me.page.getByRole('navigation').getByRole('link', { name: me.t('nav.messages') }));
  await me.press(me.page.getByRole('link', { name: 'Club' }));
  await me.press(me.button('groups.details'));
  await me.press(me.button('safety.more', { name: `${name} ${lastName}` }));
  await me.press(me.page.getByRole('menuitem', { name: me.t('safety.view_as', { name }) }));
  await expect(me.text('view_as.exact', { name })).toBeVisible();
}

/** What the server really tells `viewer` of the owner's busy evening. */
async function eveningSeenBy(viewer, owner) {
  const { start, end } = evening(2);
  const reply = await viewer.page.request.get(`/api/availability/${owner.id}?from=${start}&to=${end}`);
  return reply.ok() ? (await reply.json()).intervals[0].status : reply.status();
}

job(test, 'I hide from a friend in my group, and check it', async ({ sit }) => {
  const { ana, ben, dev } = await seatClub(sit);
  const freeSlots = ana.page.getByRole('table').locator('.tone-green');
  await viewAs(ana, ben);
  await expect(freeSlots.first()).toBeVisible();

  await ana.press(ana.page.getByRole('radio', { name: ana.t('sharing.nothing_short') }));
  await expect(ana.text('view_as.nothing', { name: 'Ben' })).toBeVisible();
  await expect(freeSlots).toHaveCount(0);
  await ana.look();
  expect([await eveningSeenBy(ben, ana), await eveningSeenBy(dev, ana)]).toEqual(['unknown', 'busy']);
  expect(ana.taps).toBe(6);
});

job(test, 'I hide from a member of my group who is no friend, and check it', async ({ sit }) => {
  const { ana, cleo, dev } = await seatClub(sit);
  await viewAs(ana, cleo);

  await ana.press(ana.button('hiding.start'));
  await expect(ana.text('view_as.nothing', { name: 'Cléo' })).toBeVisible();
  await ana.look();
  expect([await eveningSeenBy(cleo, ana), await eveningSeenBy(dev, ana)]).toEqual(['unknown', 'busy']);
  expect(ana.taps).toBe(6);
});
