import { expect } from 'vitest';
import { topicsOfFrame } from '#contract/frame-topics.ts';
import { MAX_MESSAGE_LENGTH } from '#contract/limits.ts';
import { DEPENDS_ON_HEADER, touches } from '#contract/topics.ts';
import {
  MAX_CHOICE_LENGTH,
  MAX_CHOICES,
  MAX_QUESTION_LENGTH,
  MAX_READERS_SENT_EACH_VOTE,
} from '#core/questions/limits.ts';
import { dumpDatabase } from '#test/harness/api-test.ts';
import { ask, directChat, groupChat, linkedGroup, pick, readUpTo, say } from '#test/harness/chat.ts';
import { befriend } from '#test/harness/people.ts';
import { host } from '#test/harness/plans.ts';
import { test } from '#test/harness/push-test.ts';
import { connect } from '#test/harness/socket.ts';

const tallyOf = ({ question }) => question.choices.map(({ text, voterIds }) => `${text} ${voterIds.length}`).join(', ');
const tallyAfter = async (reply) => tallyOf((await reply).body);
const refusalOf = async (reply) => `${(await reply).status} ${(await reply).body.code}`;
const add = (person, asked, choice) => pick(person, asked, choice, { isNew: true });
const read = async (person, chat, { seq }) =>
  (await person.must.get(`${chat}/messages`)).messages.find((one) => one.seq === seq);
const countBallots = async ({ ctx }) => (await ctx.db.selectFrom('ballots').selectAll().execute()).length;

test('a vote can be changed and taken back, and the others see each change once', async ({ ana, ben }) => {
  const asked = await ask(ana, await directChat(ana, ben));
  const socket = await connect(ana);
  expect(await tallyAfter(pick(ben, asked, 'Pizza'))).toBe('Pizza 1, Sushi 0, Crêpes 0');
  for (const _ of [1, 2]) expect(await tallyAfter(pick(ben, asked, 'CRÊPES'))).toBe('Pizza 0, Sushi 0, Crêpes 1');
  expect(await tallyAfter(pick(ben, asked, 'Pizza', { isPicked: false }))).toBe('Pizza 0, Sushi 0, Crêpes 1');
  await pick(ben, asked, 'Crêpes', { isPicked: false });
  expect((await socket.take('message_updated')).map((one) => `${one.rev}: ${tallyOf(one)}`)).toEqual([
    '2: Pizza 1, Sushi 0, Crêpes 0',
    '3: Pizza 0, Sushi 0, Crêpes 1',
    '4: Pizza 0, Sushi 0, Crêpes 0',
  ]);
});

test('picks from two devices add up, and one choice that two people add at once is one', async ({ ana, ben }) => {
  const chat = await directChat(ana, ben);
  const asked = await ask(ana, chat, ['Pizza', 'Sushi', ' PIZZA'], { isMultiple: true });
  await Promise.all([
    pick(ben, asked, 'Pizza'),
    pick(ben, asked, 'Sushi'),
    add(ana, asked, 'Thaï'),
    add(ben, asked, 'thaï'),
  ]);
  expect(tallyOf(await read(ana, chat, asked))).toMatch(/^Pizza 1, Sushi 1, (Thaï|thaï) 2$/);
});

test('choices that differ by an accent are different words', async ({ ana, ben }) => {
  const asked = await ask(ana, await directChat(ana, ben), ['Pêche', 'Péché', 'かき', 'かぎ']);
  expect(await tallyAfter(pick(ben, asked, 'Péché'))).toBe('Pêche 0, Péché 1, かき 0, かぎ 0');
});

test('it reads as text that follows its choices, is found by them, and can’t be edited', async ({ ana, ben }) => {
  const chat = await directChat(ana, ben);
  const asked = await ask(ana, chat, ['Pizza', 'Sushi']);
  expect((await add(ben, asked, 'Crêpes')).body.content).toBe('📊 Where shall we eat?\n• Pizza\n• Sushi\n• Crêpes');
  expect(await ana.must.get('/api/messages/search?q=eat+crepes')).toMatchObject([{ id: asked.id }]);
  expect(await refusalOf(ana.put(`${chat}/messages/1`, { content: 'Oops' }))).toBe('409 question_not_editable');
  expect(
    await say(ana, chat, '', { clientId: asked.clientId, question: { text: 'Again', choices: ['A', 'B'] } }),
  ).toMatchObject({
    seq: 1,
    question: { text: 'Where shall we eat?' },
  });
  expect(await say(ana, chat, 'Plain')).not.toHaveProperty('question');
});

test('its push gives the question, and a name in it mentions nobody', async ({ app, service, ana, ben }) => {
  const { chat } = await groupChat(ana, ben);
  const browser = await service.subscribe(ben);
  expect(await ask(ana, chat, ['At @Ben', '@Ana'])).not.toHaveProperty('mentions');
  await app.jobs.drain();
  expect(browser.take().map(({ body }) => body)).toEqual(['Ana: Poll: Where shall we eat?']);
});

test('a closed question takes no vote, but the retry of one that it has counted succeeds', async ({ ana, ben }) => {
  const asked = await ask(ana, await directChat(ana, ben));
  await pick(ben, asked, 'Pizza');
  expect(await refusalOf(ben.put(asked.path, { isClosed: true }))).toBe('403 question_author_only');
  await ana.must.put(asked.path, { isClosed: true });
  expect(await tallyAfter(pick(ben, asked, 'Pizza'))).toBe('Pizza 1, Sushi 0, Crêpes 0');
  for (const late of [
    pick(ben, asked, 'Sushi'),
    add(ben, asked, 'Soup'),
    pick(ben, asked, 'Pizza', { isPicked: false }),
  ])
    expect(await refusalOf(late)).toBe('409 question_closed');
  await ana.must.put(asked.path, { isClosed: false });
  expect(await tallyAfter(pick(ben, asked, 'Sushi'))).toBe('Pizza 0, Sushi 1, Crêpes 0');
});

test('its author removes a choice, and a stale page does not bring it back', async ({ app, ana, ben }) => {
  const chat = await directChat(ana, ben);
  const asked = await ask(ana, chat);
  const remove = (choice) => ana.delete(`${asked.path}/choice`, { choice });
  await pick(ben, asked, 'Sushi');
  for (const _ of [1, 2]) expect(await tallyAfter(remove('Sushi'))).toBe('Pizza 0, Crêpes 0');
  expect(await refusalOf(pick(ben, asked, 'Sushi'))).toBe('409 choice_gone');
  expect((await remove('Pizza')).body.fields).toEqual({ choice: 'A poll needs at least 2 different choices.' });
  expect(await tallyAfter(add(ana, asked, 'Sushi'))).toBe('Pizza 0, Crêpes 0, Sushi 1');

  expect(await ana.must.delete(`${chat}/messages/1`)).not.toHaveProperty('question');
  expect(await refusalOf(pick(ben, asked, 'Pizza'))).toBe('409 question_deleted');
  expect(await countBallots(app)).toBe(0);
});

test('bad questions are refused with their cause, and the largest fits in a message', async ({ ana, ben }) => {
  const chat = await directChat(ana, ben);
  const faultOf = async (question, more = {}) =>
    (await ana.post(`${chat}/messages`, { clientId: 'bad', question, ...more })).body.fields;
  expect(await faultOf({ text: 'Where?', choices: ['Café', 'cafe\u0301'] })).toEqual({
    'question.choices': 'A poll needs at least 2 different choices.',
  });
  expect(Object.keys(await faultOf({ text: ' ', choices: ['A', 'B'] }))).toEqual(['question.text']);
  expect((await faultOf({ text: 'Where?', choices: ['A', 'B'] }, { photoId: 'any' })).question).toMatch(
    /can’t have a photo/,
  );

  const choices = Array.from({ length: MAX_CHOICES }, (_, index) => `${index}`.padEnd(MAX_CHOICE_LENGTH, 'x'));
  const full = await ask(ana, chat, choices, { text: '?'.repeat(MAX_QUESTION_LENGTH) });
  expect(full.content.length).toBeLessThanOrEqual(MAX_MESSAGE_LENGTH);
  expect((await add(ben, full, 'One more')).body.message).toBe('A poll has 30 choices at most.');
  const { seq } = await say(ana, chat, 'Hello');
  expect(await refusalOf(pick(ben, { path: `${chat}/messages/${seq}/question` }, 'A'))).toBe('409 not_a_question');
});

test('the open questions are those that I may see, with whether I voted', async ({ ana, ben, chloe }) => {
  const { chat, join } = await linkedGroup(ana, ben);
  const early = await ask(ana, chat, undefined, { text: 'Early' });
  await chloe.must.post(join);
  const [closed, open] = [await ask(ana, chat), await ask(ana, chat, undefined, { text: '"isClosed":true' })];
  await ask(ben, chat, undefined, { text: 'By Ben' });
  await ana.must.put(closed.path, { isClosed: true });
  await pick(chloe, open, 'Pizza');
  await chloe.must.put(`/api/blocks/${ben.id}`);
  expect(await chloe.must.get(`${chat}/questions`)).toEqual([
    { seq: open.seq, text: '"isClosed":true', hasVoted: true },
  ]);
  expect((await ana.must.get(`${chat}/questions`)).map(({ text }) => text)).toEqual([
    'By Ben',
    '"isClosed":true',
    'Early',
  ]);
  expect(await refusalOf(pick(chloe, early, 'Pizza'))).toBe('404 not_found');
});

test('a leaver’s vote stays, and an organiser then closes their question', async ({ app, ana, ben, chloe }) => {
  const { chat, group } = await groupChat(ana, ben, chloe);
  const asked = await ask(ben, chat);
  const close = (person) => person.put(asked.path, { isClosed: true });
  await pick(ben, asked, 'Pizza');
  expect(await refusalOf(close(ana))).toBe('403 question_author_only');
  await ben.must.delete(`${group}/members/${ben.id}`);
  expect(await refusalOf(close(chloe))).toBe('403 question_author_only');
  expect(await tallyAfter(close(ana))).toBe('Pizza 1, Sushi 0, Crêpes 0');
  await ana.must.delete(group);
  expect(await countBallots(app)).toBe(0);
});

test('a plan’s chat has no organiser, so anyone closes a leaver’s question', async ({ ana, ben }) => {
  await befriend(ana, ben);
  const dinner = await host(ana, [ben]);
  const asked = await ask(ben, `/api/conversations/${(await ben.must.post(`${dinner.path}/chat`)).conversationId}`);
  const close = () => ana.put(asked.path, { isClosed: true });
  expect(await refusalOf(close())).toBe('403 question_author_only');
  await ana.must.delete(`${dinner.path}/people/${dinner.people.find(({ name }) => name.startsWith('Ben')).id}`);
  expect((await close()).body).toMatchObject({ question: { isClosed: true } });
});

test('an erased account takes its votes, and the choices that nobody else picked', async ({ app, ana, ben }) => {
  const { chat } = await groupChat(ana, ben);
  const asked = await ask(ana, chat, ['Pizza', 'Sushi'], { isMultiple: true });
  for (const choice of ['Pizza', 'Thai', 'Secret den']) await add(ben, asked, choice);
  await pick(ana, await ask(ben, chat, ['Secret one', 'Secret two']), 'Secret one');
  const { rev } = (await pick(ana, asked, 'Thai')).body;
  await ben.must.delete('/api/account', { confirmation: 'DELETE' });
  const left = await read(ana, chat, asked);
  expect([tallyOf(left), left.rev > rev]).toEqual(['Pizza 0, Sushi 0, Thai 1', true]);
  expect(await dumpDatabase(app)).not.toMatch(new RegExp(`secret (den|one)|${ben.id}`, 'i'));
});

test('a text and its receipts outdate no list of polls or photos, but a poll and a deletion do', async ({
  ana,
  ben,
}) => {
  const { chat } = await groupChat(ana, ben);
  const socket = await connect(ben);
  const needs = [];
  for (const path of ['questions', 'photos'])
    needs.push(JSON.parse((await ben.get(`${chat}/${path}`)).headers.get(DEPENDS_ON_HEADER)));
  async function outdatedBy(step) {
    await step();
    const topics = (await socket.settle()).flatMap(topicsOfFrame);
    return needs.map((all) => all.some((need) => topics.some((topic) => touches(topic, need))));
  }
  expect(await outdatedBy(async () => readUpTo(ben, chat, (await say(ana, chat, 'Hi')).seq))).toEqual([false, false]);
  expect(await outdatedBy(() => ask(ana, chat))).toEqual([true, false]);
  expect(await outdatedBy(() => ana.must.delete(`${chat}/messages/2`))).toEqual([true, true]);
});

test('an author’s export holds no choice that someone else added', async ({ ana, ben }) => {
  const { chat, group } = await groupChat(ana, ben);
  const asked = await ask(ben, chat, ['Pizza', 'Sushi']);
  await add(ben, asked, 'Thai');
  await ana.must.delete(`${group}/members/${ben.id}`);
  await add(ana, asked, 'Secret den');
  const { messages } = await ben.must.get('/api/account/export');
  expect(messages.map(({ question }) => question.choices)).toEqual([['Pizza', 'Sushi', 'Thai']]);
  expect(JSON.stringify(messages)).not.toMatch(/secret den/i);
});

test('a crowd that votes at once is all counted, and is told by a topic', async ({ app, ana }) => {
  const crowd = await Promise.all(
    Array.from({ length: MAX_READERS_SENT_EACH_VOTE }, (_, index) => app.signUp(`Voter${index}`)),
  );
  const { id, chat } = await linkedGroup(ana, ...crowd);
  const asked = await ask(ana, chat);
  const socket = await connect(ana);
  await Promise.all(crowd.map((voter, index) => pick(voter, asked, index % 3 ? 'Pizza' : 'Sushi')));
  const frames = (await socket.settle()).filter(({ type }) => type !== 'heartbeat' && type !== 'users_online_list');
  expect(new Set(frames.map(({ type, topics }) => JSON.stringify([type, topics])))).toEqual(
    new Set([JSON.stringify(['refresh', [{ kind: 'messages', id }]])]),
  );
  const { messages } = await ana.must.get(`${chat}/changes?since=${asked.rev}`);
  expect(messages.map(tallyOf)).toEqual(['Pizza 20, Sushi 10, Crêpes 0']);
  await ana.must.put(asked.path, { isClosed: true });
  expect((await socket.settle()).flatMap(({ topics = [] }) => topics)).toContainEqual({ kind: 'questions', id });
});
