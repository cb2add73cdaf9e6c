import { expect } from 'vitest';
import { MAX_MESSAGE_RESULTS } from '#contract/limits.ts';
import { SECOND } from '#core/time/instant.ts';
import { test } from '#test/harness/api-test.ts';
import { ask, directChat, groupChat, idOf, pick, say } from '#test/harness/chat.ts';
import { fillChat } from '#test/harness/long-chat.ts';

const search = (person, query) => person.must.get(`/api/messages/search?${new URLSearchParams(query)}`);

async function readPages(person, query, betweenPages = async () => {}) {
  const pages = [await search(person, query)];
  for (let before = pages[0].at(-1)?.next; before; before = pages.at(-1).at(-1)?.next) {
    await betweenPages();
    pages.push(await search(person, { ...query, before }));
  }
  return pages;
}

test('pages neither skip nor repeat hits with equal times, across chats and while people write', async ({
  app,
  ana,
  ben,
  chloe,
}) => {
  const direct = await directChat(ana, ben);
  const ids = [idOf(direct), (await groupChat(ana, chloe)).id, idOf(await directChat(ana, await app.signUp('Dev')))];
  for (const id of ids) await fillChat(app, id, 67, () => ({ senderId: ana.id, content: 'Pizza' }));
  const pages = await readPages(ana, { q: 'pizza' }, async () => {
    app.clock.advance(SECOND);
    await say(ben, direct, 'More pizza');
  });
  expect(pages.map(({ length }) => length)).toEqual([50, 50, 50, 50, 1]);
  expect(new Set(pages.flat().map(({ id }) => id)).size).toBe(201);
  expect(pages.flat().filter(({ content }) => content !== 'Pizza')).toEqual([]);
});

test('one chat is searched to its start, even where clocks disagreed, and a full last page promises no more', async ({
  app,
  ana,
  ben,
  chloe,
}) => {
  const conversationId = idOf(await directChat(ana, ben));
  await say(ana, await directChat(ana, chloe), 'Pizza elsewhere');
  await fillChat(app, conversationId, 5000, (seq) => ({
    senderId: ben.id,
    content: seq % 50 === 0 ? 'Pizza' : 'Salad',
    createdAt: app.clock.now() - 9000 + seq - (seq === 2550 ? 60 : 0),
  }));
  const pages = await readPages(ana, { q: 'pizza', conversationId });
  expect(pages.map(({ length }) => length)).toEqual([MAX_MESSAGE_RESULTS, MAX_MESSAGE_RESULTS]);
  expect(
    pages
      .flat()
      .map(({ seq }) => seq)
      .sort((a, b) => a - b),
  ).toEqual(Array.from({ length: 100 }, (_, index) => 50 * (index + 1)));
  expect(await search(chloe, { q: 'pizza', conversationId })).toEqual([]);
});

test('someone whom I block is not found in a group, and a cursor opens nothing from before I joined', async ({
  ana,
  ben,
  chloe,
}) => {
  const { id, chat, group } = await groupChat(ana, ben);
  const direct = await directChat(ben, chloe);
  await say(ana, chat, 'Pizza before');
  await ben.must.post(`${group}/members`, { memberIds: [chloe.id] });
  for (const [person, where, text] of [
    [ben, direct, 'Pizza for two'],
    [ben, chat, 'Pizza by Ben'],
    [ana, chat, 'Pizza by Ana'],
  ])
    await say(person, where, text);
  await chloe.must.put(`/api/blocks/${ben.id}`);
  const [hit, ...others] = await search(chloe, { q: 'pizza' });
  expect([hit, ...others].map(({ content }) => content)).toEqual(['Pizza by Ana', 'Pizza for two']);
  const before = `${Date.parse(hit.createdAt)}.${hit.seq}.${id}`;
  expect(await search(chloe, { q: 'pizza', conversationId: id, before })).toEqual([]);
  expect(Object.keys((await chloe.get('/api/messages/search?q=pizza&before=soon')).body.fields)).toEqual(['before']);
});

test('a poll is not found by a choice that is folded for me, and the hits behind such polls are', async ({
  ana,
  ben,
  chloe,
}) => {
  const { chat } = await groupChat(ana, ben, chloe);
  await say(ana, chat, 'Tacos tonight?');
  const polls = [];
  for (let count = 0; count <= MAX_MESSAGE_RESULTS + 1; count++) polls.push(await ask(ana, chat));
  for (const poll of polls) await pick(ben, poll, 'Tacos', { isNew: true });
  await pick(chloe, polls[0], 'Tacos');
  await chloe.must.put(`/api/blocks/${ben.id}`);
  const seqsOf = async (person, q) => (await readPages(person, { q })).flat().map(({ seq }) => seq);

  expect(await seqsOf(chloe, 'tacos')).toEqual([polls[0].seq, polls[0].seq - 1]);
  expect(await seqsOf(chloe, 'sushi')).toHaveLength(polls.length);
  expect(await seqsOf(ana, 'tacos')).toHaveLength(polls.length + 1);
});
