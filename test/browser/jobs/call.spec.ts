import { expect } from '@playwright/test';
import { befriend, call, join, test } from '../support/fixtures.ts';
import { hourIn, options, results, setBusy, yesTo } from '../support/polls.ts';
import { job } from './job.ts';

const MEMBERS = { Ana: 'Europe/Paris', Ben: 'Europe/London', Cléo: 'America/Montreal', Dev: 'Europe/Paris' };
const GUEST_ZONE = 'America/Montreal';

async function seatMembers(sit) {
  const members = [];
  for (const [name, timeZone] of Object.entries(MEMBERS)) {
    const member = await sit({ timezoneId: timeZone, permissions: ['clipboard-read', 'clipboard-write'] });
    const { id } = await join(member.page, name);
    await call(member.page, 'PUT', '/api/user/settings', { timeZone });
    await setBusy(member.page, []);
    if (members.length > 0) await befriend(members[0].page, member.page);
    members.push(Object.assign(member, { id, timeZone }));
  }
  return members;
}

job(test, 'five friends in three zones, one with no account, settle a call from their chat', async ({ sit }) => {
  const members = await seatMembers(sit);
  const [ana, ...friends] = members;
  await call(ana.page, 'POST', '/api/groups', { name: 'Cousins', memberIds: friends.map(({ id }) => id) });
  for (const member of members) {
    await member.page.goto('/');
    await member.press(member.page.getByRole('navigation').getByRole('link', { name: member.t('nav.messages') }));
    await member.press(member.page.getByRole('link', { name: 'Cousins' }));
  }
  const yesToSecond = (one) => one.press(yesTo(one.page, 1));

  await ana.press(ana.link('planner.title'));
  await ana.choose(ana.field('planner.length'), '60');
  await expect(ana.text('finder.all_free', { total: 4 })).toHaveCount(3);
  await ana.press(ana.button('finder.ask', { count: 3 }));
  await ana.fill(ana.field('together.poll_title'), 'Call');
  await ana.press(ana.button('together.send_poll'));
  await yesToSecond(ana);
  await ana.press(ana.button('events.make_link'));
  await expect(ana.text('invite.copied').first()).toBeVisible();
  const guestLink = await ana.page.evaluate(() => navigator.clipboard.readText());
  for (const friend of friends) await yesToSecond(friend);

  const eve = Object.assign(await sit({ timezoneId: GUEST_ZONE }), { timeZone: GUEST_ZONE });
  await eve.page.goto(guestLink);
  await eve.fill(eve.field('guests.name'), 'Eve');
  await yesToSecond(eve);
  await expect(eve.text('guests.saved')).toBeVisible();
  await eve.look();

  await expect(results(ana.page)).toContainText(ana.t('polls.suits_all', { total: 5 }));
  const { start, end } = (await call(ana.page, 'GET', `/api${new URL(ana.page.url()).pathname}`)).options[1];
  await ana.press(ana.button('polls.pick'));
  await ana.press(ana.button('polls.pick_confirm'));
  await expect(options(ana.page)).toHaveCount(0);

  // A guest has no socket: the page catches up when it comes back into view.
  await eve.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
  for (const one of [...members, eve]) {
    await expect(options(one.page)).toHaveCount(0);
    await expect(
      one.page.getByText(`${hourIn(one.timeZone, start)} – ${hourIn(one.timeZone, end)}`).first(),
    ).toBeInViewport();
    await one.look();
  }
  expect([...members, eve].map(({ taps }) => taps)).toEqual([11, 3, 3, 3, 2]);
});
