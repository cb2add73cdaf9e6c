import { expect } from 'vitest';
import { test } from '#test/harness/api-test.ts';
import { directChat, say } from '#test/harness/chat.ts';

test('taking back a send deletes my message of that id, and nothing else', async ({ ana, ben }) => {
  const chat = await directChat(ana, ben);
  await say(ana, chat, 'Mine', { clientId: 'same' });
  await say(ben, chat, 'His', { clientId: 'same' });
  for (const clientId of ['never-sent', 'same', 'same']) await ana.must.delete(`${chat}/sends/${clientId}`);
  const { messages, rev } = await ben.must.get(`${chat}/messages`);
  expect(messages).toMatchObject([{ content: '', isDeleted: true }, { content: 'His' }]);
  expect(rev).toBe(3);
});

test('a send that comes after it was taken back is refused', async ({ ana, ben }) => {
  const chat = await directChat(ana, ben);
  await ana.request('DELETE', `${chat}/sends/late`, { headers: { 'x-given-up': 'first' } });
  const body = JSON.stringify({ clientId: 'late', content: 'Oops' });
  const late = await ana.request('POST', `${chat}/messages`, { body, headers: { 'x-attempt': 'first' } });
  expect(late.status).toBe(409);
  expect((await ben.must.get(`${chat}/messages`)).messages).toEqual([]);
});
