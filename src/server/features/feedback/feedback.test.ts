import { expect } from 'vitest';
import { PAGE_SIZE } from '#contract/limits.ts';
import { test } from '#test/harness/api-test.ts';
import { directChat, idOf, say } from '#test/harness/chat.ts';
import { phonePhoto, upload } from '#test/harness/images.ts';
import { makeAdmin } from '#test/harness/people.ts';

test('feedback is sent once, its image is for its author and admins, and a reply notifies', async ({
  app,
  ana,
  ben,
  chloe,
}) => {
  await makeAdmin(app, ana);
  const entry = {
    title: 'Idea',
    message: 'Two\nlines',
    imageId: (await upload(ben, await phonePhoto())).body.id,
    clientId: 'once',
  };
  const [{ id, imageUrl }] = await Promise.all([1, 2].map(() => ben.must.post('/api/feedback', entry)));
  expect(await Promise.all([ana, ben, chloe].map(async (person) => (await person.get(imageUrl)).status))).toEqual([
    200, 200, 404,
  ]);
  expect((await ana.must.get('/api/admin/feedback?status=new')).items).toMatchObject([{ id, author: { id: ben.id } }]);
  await ana.must.put(`/api/admin/feedback/${id}`, { status: 'planned', reply: 'Good one' });
  expect((await ana.must.get('/api/admin/feedback?status=new')).items).toEqual([]);
  expect(await ben.must.get('/api/feedback')).toMatchObject([{ status: 'planned', reply: 'Good one' }]);
  expect((await ben.must.get('/api/notifications')).notifications).toMatchObject([
    { body: 'There is an answer to “Idea”.' },
  ]);
});

test('more than a page of feedback is whole for its author, and comes once to an admin', async ({ app, ana, ben }) => {
  for (let count = 0; count < PAGE_SIZE + 2; count++)
    await ben.must.post('/api/feedback', { title: 'Idea', message: 'More' });
  await app.ctx.db.updateTable('feedback').set({ createdAt: 0 }).execute();
  await makeAdmin(app, ana);
  const pages = await Promise.all([0, PAGE_SIZE].map((offset) => ana.must.get(`/api/admin/feedback?offset=${offset}`)));
  const idsOf = (entries) => entries.map(({ id }) => id).sort();
  expect(pages.map(({ hasMore }) => hasMore)).toEqual([true, false]);
  expect(idsOf(pages.flatMap(({ items }) => items))).toEqual(idsOf(await ben.must.get('/api/feedback')));
});

test('a report keeps the one message, which only a reader of it can report', async ({ app, ana, ben, chloe }) => {
  const chat = await directChat(ben, chloe);
  await say(ben, chat, 'Rude');
  const report = { userId: ben.id, reason: 'harassment', message: { conversationId: idOf(chat), seq: 1 } };
  expect((await ana.post('/api/reports', report)).status).toBe(404);
  await chloe.must.post('/api/reports', report);
  await ben.must.delete(`${chat}/messages/1`);
  const { items } = await (await makeAdmin(app, ana)).must.get('/api/admin/reports?status=open');
  expect(items).toMatchObject([{ excerpt: 'Rude', reporter: { id: chloe.id }, reported: { id: ben.id } }]);
  await ana.must.put(`/api/admin/reports/${items[0].id}`, { status: 'closed' });
  expect(await ana.must.get('/api/admin/usage')).toMatchObject({ openReports: 0 });
  await chloe.must.post('/api/reports', report);
  expect((await ana.must.get('/api/admin/reports?status=open')).items).toMatchObject([{ excerpt: null }]);
});
