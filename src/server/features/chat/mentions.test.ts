import { expect } from 'vitest';
import { MAX_MENTIONS } from '#contract/limits.ts';
import { HOUR } from '#core/time/instant.ts';
import { countQueries, dumpDatabase } from '#test/harness/api-test.ts';
import { directChat, linkedGroup, readUpTo, say } from '#test/harness/chat.ts';
import { fillChat } from '#test/harness/long-chat.ts';
import { test as base } from '#test/harness/push-test.ts';
import { connect } from '#test/harness/socket.ts';

const test = base.extend({
  club: async ({ ana, ben, chloe }, use) => use(await linkedGroup(ana, ben, chloe)),
  /** Gives the pushes that Chloé's phone has received. She has muted the group. */
  pushes: async ({ app, service, chloe, club }, use) => {
    await chloe.must.put(club.chat, { isMuted: true });
    const phone = await service.subscribe(chloe);
    await use(async () => {
      await app.jobs.drain();
      return phone.take();
    });
  },
});

const unreadOf = async (person, { chat }) => (await person.must.get(chat)).unreadMentions;
const idsIn = ({ mentions }) => mentions?.map(({ userId }) => userId);

test('the text stays as typed, and only members whom it really names are kept', async ({
  app,
  ana,
  ben,
  chloe,
  club,
}) => {
  const [dan, socket] = [await app.signUp('Dan'), await connect(ben)];
  const body = { clientId: 'once', mentionIds: [ben.id, dan.id, ana.id, 'nobody'] };
  const sent = await say(ana, club.chat, '😀 *@chloe* @Dan @Ana', body);
  expect(sent).toMatchObject({
    content: '😀 *@chloe* @Dan @Ana',
    mentions: [{ userId: chloe.id, start: 4, length: 6 }],
  });
  expect(await socket.take('new_message')).toEqual([sent]);
  expect(await say(ana, club.chat, sent.content, body)).toEqual(sent);
  expect((await ben.must.get(`${club.chat}/messages`)).messages.at(-1)).toEqual(sent);
  expect([await unreadOf(chloe, club), await unreadOf(ben, club)]).toEqual([[sent.seq], undefined]);
  expect(await say(ana, await directChat(ana, ben), 'Hi @Ben')).not.toHaveProperty('mentions');
  expect((await say(ana, club.chat, '@Ben '.repeat(800))).mentions).toHaveLength(MAX_MENTIONS);
});

test('a name that two members have counts only for the one who was picked', async ({ app, ana, club }) => {
  const other = await app.signUp('Other', { firstName: 'Ben', lastName: 'Okafor' });
  await other.must.post(club.join);
  expect(idsIn(await say(ana, club.chat, '@Ben?'))).toBeUndefined();
  expect(idsIn(await say(ana, club.chat, '@Ben Okafor?'))).toEqual([other.id]);
  const picked = await say(ana, club.chat, '@Ben?', { mentionIds: [other.id] });
  expect(idsIn(picked)).toEqual([other.id]);
  expect(idsIn(await ana.must.put(`${club.chat}/messages/${picked.seq}`, { content: 'So, @Ben?' }))).toEqual([
    other.id,
  ]);
});

test('an e-mail address or a link with an @ costs no query', async ({ app, ana, club }) => {
  const costOf = (text) => countQueries(app, () => say(ana, club.chat, text));
  await costOf('Warming up');
  expect(await costOf('ana@example.org @ 5 https://example.org/@ben')).toBe(await costOf('Hello'));
});

test('a mention gets through a muted group, unless that is turned off', async ({ ana, chloe, club, pushes }) => {
  await say(ana, club.chat, 'Hello @Ben');
  expect(await pushes()).toEqual([]);
  await say(ana, club.chat, '@Chloé bring the *rope*');
  await say(ana, club.chat, 'Chatter');
  expect(await pushes()).toMatchObject([
    { title: 'Climbers', body: 'Ana mentioned you: @Chloé bring the rope', badge: 1 },
  ]);
  await say(ana, club.chat, 'More chatter');
  expect(await pushes()).toEqual([]);

  await say(ana, club.chat, '@Chloé?');
  await chloe.must.put(club.chat, { mutesMentions: true });
  await say(ana, club.chat, '@Chloé!');
  expect(await pushes()).toEqual([]);
  expect(await unreadOf(chloe, club)).toHaveLength(3);
});

test('without mute, a later push still says that a mention waits', async ({ ana, chloe, club, pushes }) => {
  await chloe.must.put(club.chat, { isMuted: false, mutesMentions: true });
  await say(ana, club.chat, '@Chloé?');
  expect(await pushes()).toMatchObject([{ title: 'Climbers', body: 'Ana mentioned you: @Chloé?' }]);
  await say(ana, club.chat, 'שלום');
  expect(await pushes()).toMatchObject([{ title: 'Climbers (2 new, you were mentioned)', body: '\u200fAna: שלום' }]);
});

test('quiet hours hold a mention, and an edit or a deletion withdraws it', async ({
  app,
  ana,
  chloe,
  club,
  pushes,
}) => {
  await chloe.must.put('/api/notifications/preferences', { quietHours: { from: '22:00', to: '09:00' } });
  const paths: string[] = [];
  for (const text of ['@Chloé one', '@Chloé two', '@Chloé three'])
    paths.push(`${club.chat}/messages/${(await say(ana, club.chat, text)).seq}`);
  expect(await pushes()).toEqual([]);
  expect(await ana.must.put(paths[1], { content: 'Two' })).not.toHaveProperty('mentions');
  expect(await ana.must.delete(paths[2])).not.toHaveProperty('mentions');
  expect(await unreadOf(chloe, club)).toHaveLength(1);
  app.clock.advance(HOUR);
  expect(await pushes()).toMatchObject([{ body: 'Ana mentioned you: @Chloé one' }]);

  await ana.must.put(paths[0], { content: '@Chloé one!' });
  expect(await pushes()).toEqual([]);
  await ana.must.put(paths[1], { content: 'Two, @Chloé' });
  expect(await pushes()).toMatchObject([{ body: 'Ana mentioned you: Two, @Chloé' }]);
});

test('someone whom I blocked can’t reach me, and can’t tell', async ({ ben, chloe, club, pushes }) => {
  await chloe.must.put(`/api/blocks/${ben.id}`);
  expect(idsIn(await say(ben, club.chat, '@Chloé'))).toEqual([chloe.id]);
  expect(await pushes()).toEqual([]);
  expect(await unreadOf(chloe, club)).toBeUndefined();
});

test('an edit can’t mention someone who joined after the message', async ({ app, ana, club }) => {
  const { seq } = await say(ana, club.chat, 'Before');
  await (await app.signUp('Dan')).must.post(club.join);
  expect(await ana.must.put(`${club.chat}/messages/${seq}`, { content: '@Dan' })).not.toHaveProperty('mentions');
});

test('mentions stay unread under a long chat, until each is seen or read', async ({ app, ana, chloe, club }) => {
  const seqs: number[] = [];
  for (const text of ['@Chloé @Chloé', '@Chloé', '@Chloé']) seqs.push((await say(ana, club.chat, text)).seq);
  await fillChat(app, club.id, 500, () => ({ senderId: ana.id, content: 'Chatter' }));
  const before = await chloe.must.get(club.chat);
  expect(before.unreadMentions).toEqual(seqs);
  for (const seq of [seqs[1], seqs[0]]) await readUpTo(chloe, club.chat, seq, 'mentionSeen');
  expect(await chloe.must.get(club.chat)).toMatchObject({ unreadMentions: [seqs[2]], readSeq: before.readSeq });
  await readUpTo(chloe, club.chat, seqs[2]);
  expect(await unreadOf(chloe, club)).toBeUndefined();

  await readUpTo(chloe, club.chat, 1_000_000, 'mentionSeen');
  const { seq } = await say(ana, club.chat, '@Chloé');
  expect(await unreadOf(chloe, club)).toEqual([seq]);
});

test('erasure takes a person out of mentions, and takes their own with their messages', async ({
  app,
  ana,
  ben,
  chloe,
  club,
}) => {
  const { rev } = await say(ana, club.chat, '@Ben @Chloé');
  await say(ben, club.chat, '@Ana');
  await ben.must.delete('/api/account', { confirmation: 'DELETE' });
  await app.jobs.drain();
  const { messages } = await ana.must.get(`${club.chat}/changes?since=${rev}`);
  expect(idsIn(messages.find(({ content }) => content === '@Ben @Chloé'))).toEqual([chloe.id]);
  expect(await app.ctx.db.selectFrom('mentions').select('userId').execute()).toEqual([{ userId: chloe.id }]);
  expect(await dumpDatabase(app)).not.toContain(ben.id);
});
