import { randomUUID } from 'node:crypto';
import { strFromU8, unzipSync } from 'fflate';
import { expect } from 'vitest';
import { previewLink } from '#server/pages/link-previews.ts';
import { test } from '#test/harness/api-test.ts';
import { groupChat } from '#test/harness/chat.ts';
import { befriend } from '#test/harness/people.ts';
import { eveningOf, openToGuests, poll, standingsIn, votesOn } from '#test/harness/plans.ts';
import { connect } from '#test/harness/socket.ts';

const vote = (person, plan, ...votes) => person.must.put(`${plan.path}/votes`, votesOn(plan, ...votes));
const talliesIn = ({ options }) => options.map(({ tally }) => tally.yes.names.join());

/** The moments at which things were read or written differ from one look to the next. */
const timeless = (text) => text.replace(/2027-03-01T[\d:.]+Z/g, 'today');

async function bytesOf(person, path) {
  const response = await fetch(person.origin + path, { headers: { cookie: person.cookie() } });
  return Buffer.from(await response.arrayBuffer());
}

const viewsOf = (path, { options }) => [
  ...['', '?people=first', '?people=all', '?people=first&grid=all', '?grid=all', '/best-times', '/calendar.ics'].map(
    (rest) => path + rest,
  ),
  ...options.map(({ id }) => `${path}?people=first&voters=${id}`),
];

/** Everything that a member who is no host, a guest and a stranger with the link can get. A browser test covers drawn pages. */
async function lookAt({ app, plan, link, chat, member, socket, guest }) {
  const page = link.replace('/api/guest', '/g');
  const asked = [
    ...[...viewsOf(plan.path, plan), `${plan.path}/reminder`, `${plan.path}/telling`].map((path) => [member, path]),
    ...['/api/events', '/api/notifications', '/api/conversations', `${chat}/messages`, '/api/account/export'].map(
      (path) => [member, path],
    ),
    ...[guest, app.visitor()].flatMap((one) => [...viewsOf(link, plan), `${link}/hearing`].map((path) => [one, path])),
  ];
  const seen = { frames: (await socket.settle()).splice(0).filter(({ type }) => type !== 'heartbeat') };
  for (const [index, [one, path]] of asked.entries()) {
    const { status, text } = await one.get(path);
    seen[`${index} ${path}`] = `${status} ${timeless(text).replace(/DTSTAMP:\w+/g, '')}`;
  }
  const archive = unzipSync(await bytesOf(member, '/api/account/archive'));
  return {
    ...seen,
    archive: ['data.json', 'pages/planAnswers.html'].map((name) => timeless(strFromU8(archive[name]))),
    preview: await previewLink(app.ctx, new URL(page, app.address), 'en'),
    picture: (await bytesOf(guest, `${link}/picture.jpg`)).toString('base64'),
  };
}

async function setScene({ app, ana, ben, chloe }, times, answer) {
  const dev = await app.signUp('Dev');
  const { id: conversationId, chat } = await groupChat(ana, ben, chloe, dev);
  const made = await ana.must.post('/api/polls', { title: 'Dinner', conversationId, hidesAnswers: true, ...times });
  const plan = { ...made, path: `/api/events/${made.id}` };
  const link = await openToGuests(ana, plan);
  const [guest, zoe] = [app.visitor(), app.visitor()];
  await guest.must.put(`${link}/answer`, { name: 'Sam', ...answer(plan, 'yes') });
  const { people } = await zoe.must.put(`${link}/answer`, { name: 'Zoé', ...answer(plan, 'no') });
  const zoeId = people.find(({ isMe }) => isMe).id;
  return { app, plan, link, chat, member: ben, socket: await connect(ben), guest, dev, zoe, zoeId };
}

test('two worlds that differ only in the others’ votes look the same to everyone but the host', async ({
  app,
  ana,
  ben,
  chloe,
}) => {
  const scene = await setScene({ app, ana, ben, chloe }, { options: [4, 5, 6].map(eveningOf) }, votesOn);
  const { plan, link, dev, zoe, zoeId } = scene;
  // Ben votes last in each world, so that his turn and the replies to his own writes are compared too.
  async function world(others) {
    await vote(ben, plan, null, null);
    await scene.socket.settle().then((frames) => frames.splice(0));
    await others();
    const framesOfOthers = (await scene.socket.settle()).splice(0).filter(({ type }) => type !== 'heartbeat');
    return { framesOfOthers, reply: await vote(ben, plan, 'yes', 'no'), ...(await lookAt(scene)) };
  }
  const quiet = await world(() => zoe.must.put(`${link}/answer`, { name: 'Zoé', ...votesOn(plan, null) }));
  const busy = await world(async () => {
    await vote(dev, plan, 'no', 'yes', 'if_need_be');
    await vote(chloe, plan, 'yes', 'yes', 'yes');
    await vote(ana, plan, 'no', 'yes');
    await ana.must.put(`${plan.path}/guests/${zoeId}/answer`, votesOn(plan, 'yes', 'yes'));
  });
  expect(busy).toEqual(quiet);
  expect(busy.framesOfOthers).toEqual([]);
  expect(busy.reply).toMatchObject({ replies: { asked: 6, answered: 1 }, voters: [], silent: { count: 0 } });
  expect(talliesIn(busy.reply)).toEqual(['Ben', '', '']);
  expect(talliesIn(await ana.must.get(plan.path))).toEqual(['Sam,Chloé,Zoé,Ben', 'Ana,Dev,Chloé,Zoé', 'Chloé']);

  // The same look does tell the two apart once the answers are shown.
  await ana.must.put(plan.path, { hidesAnswers: false });
  expect(talliesIn(await ben.must.get(plan.path))).toEqual(talliesIn(await ana.must.get(plan.path)));
  const shown = await lookAt(scene);
  await vote(dev, plan, 'yes');
  const changed = await lookAt(scene);
  const differing = Object.keys(shown).filter((key) => JSON.stringify(shown[key]) !== JSON.stringify(changed[key]));
  expect(differing.map((key) => key.replace(/^\d+ /, ''))).toEqual(expect.arrayContaining([plan.path, link]));
});

test('so do two worlds that differ in what the others painted on a grid', async ({ app, ana, ben, chloe }) => {
  const grid = { dates: ['2027-03-04'], startTime: '19:00', endTime: '22:00', stepMinutes: 60, minutes: 60 };
  const painting = (_, vote) => ({ changes: [{ ...eveningOf(4), vote }] });
  const scene = await setScene({ app, ana, ben, chloe }, { grid }, painting);
  await lookAt(scene);
  const before = await lookAt(scene);
  for (const one of [ana, chloe, scene.dev]) await one.must.put(`${scene.plan.path}/grid`, painting(null, 'yes'));
  await scene.zoe.must.put(`${scene.link}/answer`, { name: 'Zoé', ...painting(null, 'if_need_be') });
  expect(await lookAt(scene)).toEqual(before);
});

test('the list of plans is as silent when it is read from the database', async ({ app, ana, ben, chloe }) => {
  const plan = await poll(ana, [ben, chloe]);
  await vote(chloe, plan, 'yes');
  await ana.must.put(plan.path, { hidesAnswers: true });
  await app.ctx.db.updateTable('events').set({ revision: 'not remembered' }).execute();
  const repliesFor = async (person) => (await person.must.get('/api/events'))[0].replies;
  expect([await repliesFor(ben), await repliesFor(ana)]).toEqual([
    { asked: 3, answered: 0 },
    { asked: 3, answered: 1 },
  ]);
});

test('correcting an option does not show whether anyone voted on it', async ({ ana, ben }) => {
  const plan = await poll(ana, [ben], { hidesAnswers: true });
  const clientId = randomUUID();
  await ben.must.post(`${plan.path}/options`, { ...eveningOf(7), clientId });
  const { options } = await ben.must.post(`${plan.path}/options`, { ...eveningOf(8), clientId, isCorrection: true });
  expect(options).toHaveLength(5);
});

test('once the date is set, its answers show and the other votes stay hidden for good', async ({
  app,
  ana,
  ben,
  chloe,
}) => {
  const plan = await poll(ana, [ben], { hidesAnswers: true });
  const dev = await app.signUp('Dev');
  for (const one of [chloe, dev]) {
    await befriend(ana, one);
    await ana.must.post(`${plan.path}/people`, { inviteeIds: [one.id] });
  }
  await vote(chloe, plan, null, 'yes', 'no');
  await vote(ben, plan, 'if_need_be', 'no');
  expect((await ben.put(plan.path, { hidesAnswers: false })).body.code).toBe('host_only');
  await ana.must.post(`${plan.path}/pick`, { optionId: plan.options[0].id });
  expect((await ana.put(plan.path, { hidesAnswers: false })).body.code).toBe('poll_closed');
  await ana.must.put(plan.path, { title: 'Supper', hidesAnswers: true });

  const seen = await dev.must.get(`${plan.path}?grid=all`);
  // Chloé would come after Dev if her vote on another option had given her a turn.
  expect(standingsIn(seen)).toEqual(['Ana accepted', 'Chloé invited', 'Dev invited', 'Ben maybe']);
  expect(seen).toMatchObject({ voters: [], silent: { count: 0 }, people: Array(4).fill({ votes: {} }) });
  expect(seen.people.flatMap(({ votes }) => Object.keys(votes))).toEqual([]);
  expect(talliesIn(seen)).toEqual(['', '', '']);
});
