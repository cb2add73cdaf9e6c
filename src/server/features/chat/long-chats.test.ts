import { expect, vi } from 'vitest';
import { MINUTE } from '#core/time/instant.ts';
import { accessGroup } from '#server/features/groups/access.ts';
import { deleteGroup } from '#server/features/groups/actions.ts';
import { countQueries, dumpDatabase, test } from '#test/harness/api-test.ts';
import { directChat, groupChat, idOf, say } from '#test/harness/chat.ts';
import { phonePhoto, upload } from '#test/harness/images.ts';
import { fillChat } from '#test/harness/long-chat.ts';
import { befriend } from '#test/harness/people.ts';
import { host } from '#test/harness/plans.ts';
import { afterEachStep, stoppingAfter } from '#test/harness/steps.ts';
import { enrol } from '../groups/roster-actions.ts';
import { countUnreadConversations } from './summaries.ts';

const countRows = async ({ ctx }, table) => (await ctx.db.selectFrom(table).selectAll().execute()).length;

async function talk(app, person, chat) {
  await fillChat(app, idOf(chat), 450, () => ({ senderId: person.id }));
  const { seq } = await say(person, chat, 'Look', { photoId: (await upload(person, await phonePhoto())).body.id });
  await person.must.put(`${chat}/messages/${seq}/reaction`, { emoji: '👍' });
}

const ENDINGS = {
  'a group is deleted': async (ana, ben) => {
    const { chat, group } = await groupChat(ana, ben);
    return { chat, end: () => ana.must.delete(group) };
  },
  'its last member leaves': async (ana, ben) => {
    const { chat, group } = await groupChat(ana, ben);
    await ben.must.delete(`${group}/members/${ben.id}`);
    return { chat, end: () => ana.must.delete(`${group}/members/${ana.id}`) };
  },
  'a plan is deleted': async (ana, ben) => {
    const { path } = await host(ana, [ben]);
    return {
      chat: `/api/conversations/${(await ana.must.post(`${path}/chat`)).conversationId}`,
      end: () => ana.must.delete(path),
    };
  },
};

test.for(Object.keys(ENDINGS))(
  'a chat goes in small steps, before the reply, when %s',
  async (how, { app, ana, ben }) => {
    const { chat, end } = await ENDINGS[how](ana, ben);
    await talk(app, ana, chat);
    const counts = [await countRows(app, 'messages')];
    afterEachStep(app, async () => counts.push(await countRows(app, 'messages')));
    await end();
    expect(Math.max(...counts.slice(1).map((count, index) => counts[index] - count))).toBe(100);
    expect(await dumpDatabase(app)).not.toContain(idOf(chat));
    expect(await countRows(app, 'images')).toBe(0);
  },
);

test('a deleted group is out of reach at once, and a job finishes a purge that was cut short', async ({
  app,
  ana,
  ben,
}) => {
  const { id, chat } = await groupChat(ana, ben);
  await talk(app, ana, chat);
  await deleteGroup(stoppingAfter(app, 2), await accessGroup(app.ctx, ana, id));
  expect([await countRows(app, 'messages'), (await ben.get(chat)).status]).toEqual([351, 404]);
  app.clock.advance(MINUTE);
  await app.jobs.drain();
  expect(await dumpDatabase(app)).not.toContain(id);
  expect(await countRows(app, 'images')).toBe(0);
});

test('search misses nothing where long and short messages alternate, and takes long ones in shorter stretches', async ({
  app,
  ana,
  ben,
}) => {
  const id = idOf(await directChat(ana, ben));
  const needle = 'needle'.repeat(10);
  const search = () => ana.must.get(`/api/messages/search?q=${needle}`);
  await fillChat(app, id, 300, () => ({ senderId: ben.id }));
  const forShortOnes = await countQueries(app, search);
  const wanted = [301, 302, 450, 599, 600, 601, 899, 900];
  await fillChat(app, id, 600, (seq) => ({
    senderId: ben.id,
    content: (wanted.includes(seq) ? needle : '').padEnd(seq <= 600 ? 4000 : 1, 'x'),
  }));
  expect((await search()).map(({ seq }) => seq)).toEqual(wanted.toReversed());
  expect(await countQueries(app, search)).toBeGreaterThan(forShortOnes + 50);
});

test('a list of very many conversations is whole and in order, and so are their receipts', async ({
  app,
  ana,
  ben,
}) => {
  await befriend(ana, ben);
  const ids = Array.from({ length: 501 }, () => crypto.randomUUID());
  await app.ctx.db.transaction().execute(async (db) => {
    const ctx = { ...app.ctx, db };
    for (const id of ids) {
      const row = { id, kind: 'group', origin: id, name: 'Many', seq: 0, rev: 0, activeAt: 0, changedAt: 0 };
      await db.insertInto('conversations').values(row).execute();
      await enrol(ctx, row, [ana.id, ben.id]);
      await fillChat({ ctx }, id, 1, () => ({ senderId: ben.id }));
    }
  });
  const list = await ana.must.get('/api/conversations');
  expect(list.map(({ id, unreadCount, lastMessage }) => [id, unreadCount, lastMessage.conversationId])).toEqual(
    ids.toReversed().map((id) => [id, 1, id]),
  );
  const commits = vi.spyOn(app.ctx.engine, 'lock');
  await ana.must.post('/api/receipts', { receipts: ids.slice(0, 200).map((id) => ({ conversationId: id, read: 1 })) });
  expect(Math.max(...commits.mock.calls.map(([, names]) => names.length))).toBe(4);
  commits.mockRestore();
  expect(await countUnreadConversations(app.ctx, ana.id)).toBe(301);
});
