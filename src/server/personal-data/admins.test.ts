import { expect } from 'vitest';
import { REPORT_KEPT_DAYS } from '#contract/personal-data/sections.ts';
import { DAY } from '#core/time/instant.ts';
import { cleanUpJob } from '#server/clean-up.ts';
import { changeStanding } from '#server/features/accounts/actions.ts';
import { dumpDatabase, test } from '#test/harness/api-test.ts';
import { directChat, idOf, say } from '#test/harness/chat.ts';
import { makeAdmin } from '#test/harness/people.ts';

test('a report outlives the reported account for the stated time, and no longer', async ({ app, ana, ben }) => {
  const zelda = await app.signUp('Zelda');
  await makeAdmin(app, ana);
  const chat = await directChat(zelda, ben);
  const message = { conversationId: idOf(chat), seq: (await say(zelda, chat, 'Something vile')).seq };
  await ben.must.post('/api/reports', { userId: zelda.id, reason: 'harassment', message });
  await ben.must.post('/api/reports', { userId: ana.id, reason: 'spam' });
  await zelda.must.delete('/api/account', { confirmation: 'DELETE' });

  const [other, report] = (await ana.must.get('/api/admin/reports')).items;
  expect(other.keptUntil).toBeNull();
  expect(report).toMatchObject({
    reported: { id: '', firstName: 'Zelda', username: 'zelda_test', profileImageUrl: null },
    excerpt: 'Something vile',
    keptUntil: expect.stringMatching(/^2027-05-30/),
  });
  await ana.must.put(`/api/admin/reports/${report.id}`, { status: 'closed' });

  const leftAfter = async (days) => {
    app.clock.advance(days * DAY);
    await cleanUpJob.run(app.ctx, '');
    return (await app.ctx.db.selectFrom('reports').selectAll().execute()).length;
  };
  expect([await leftAfter(REPORT_KEPT_DAYS - 1), await leftAfter(2)]).toEqual([2, 1]);
  expect(await dumpDatabase(app)).not.toMatch(/zelda|vile/i);
});

test('an admin learns before leaving whether another can take over', async ({ app, ana, ben }) => {
  const isOnlyAdmin = async (person) => (await person.must.get('/api/account/deletion')).isOnlyAdmin;
  await makeAdmin(app, ana);
  expect([await isOnlyAdmin(ana), await isOnlyAdmin(ben)]).toEqual([true, false]);
  await makeAdmin(app, ben);
  expect(await isOnlyAdmin(ana)).toBe(false);
  await changeStanding(app.ctx, ben.id, { isSuspended: true });
  expect(await isOnlyAdmin(ana)).toBe(true);
  // It is a warning. Nobody is kept from deleting their account.
  expect((await ana.delete('/api/account', { confirmation: 'DELETE' })).status).toBe(204);
});
