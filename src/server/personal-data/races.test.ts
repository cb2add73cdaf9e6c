import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { expect } from 'vitest';
import { dumpDatabase, test } from '#test/harness/api-test.ts';
import { groupChat } from '#test/harness/chat.ts';
import { befriend, makeAdmin } from '#test/harness/people.ts';
import { DINNER, host, poll, rsvp, votesOn } from '#test/harness/plans.ts';

const erase = (person) => person.delete('/api/account', { confirmation: 'DELETE' });

const send = (person, chat) => person.post(`${chat}/messages`, { clientId: randomUUID(), content: `By ${person.id}` });

/** Each is a write by `one`, that may involve `other` and what the round has set up. */
const WRITES = [
  (one, _, { chat }) => send(one, chat),
  (one, _, { chat }) => send(one, chat),
  (one, _, { chat }) => send(one, chat),
  (one, _, { chat }) => one.put(`${chat}/messages/1/reaction`, { emoji: '👍' }),
  (one, _, { id }) => one.post('/api/receipts', { receipts: [{ conversationId: id, read: 1000 }] }),
  (one, _, { doomed }) => send(one, doomed.chat),
  (one, other, { doomed }) => one.post(`${doomed.group}/members`, { memberIds: [other.id] }),
  (one, other, { doomed }) => one.delete(`${doomed.group}/members/${other.id}`),
  (one, other) => one.post('/api/conversations', { friendId: other.id }),
  (one, other) => one.post('/api/groups', { name: 'New', memberIds: [other.id] }),
  (one, other) => one.post('/api/events', { ...DINNER, inviteeIds: [other.id] }),
  (one, _, { dinner }) => rsvp(one, dinner, 'accepted'),
  (one, _, { dinner }) => one.post(`${dinner.path}/chat`),
  (one, _, { vote }) => one.put(`${vote.path}/votes`, votesOn(vote, 'yes')),
  (one, other) => one.post('/api/ideas', { category: 'games', title: 'Go', audienceIds: [other.id] }),
  (one, _, { idea }) => one.put(`/api/ideas/${idea.id}/claims`, { name: 'Saw', isClaimed: true }),
  (one) => one.put('/api/availability/slots', { date: '2027-03-02', slot: 'evening', status: 'busy' }),
  (one) => one.put('/api/availability/free-until', { until: '2027-03-01T12:00:00Z' }),
  (one, _, { stranger }) => one.post('/api/friend-requests', { userId: stranger.id }),
  (one, _, { stranger }) => stranger.post('/api/friend-requests', { userId: one.id }),
  (one, _, { stranger }) => stranger.put(`/api/blocks/${one.id}`),
  (one, other) => one.post('/api/reports', { userId: other.id, reason: 'spam' }),
  (one) => one.put('/api/user/settings', { isPaused: false }),
  (one, other) => one.post(`/api/admin/users/${other.id}/reset-link`),
  (one) => one.get('/api/invite-link'),
  (one) => one.get('/api/plan-feed'),
];

const ROUNDS = 4;
const [CALLERS, CALLS_EACH] = [8, 16];

/** An account's row goes last, perhaps after the scripted writes have ended. So these go on until it has gone. */
async function reportUntilGone(reporter, { id }) {
  for (let calls = 0; calls < 1000; calls++) {
    const { status } = await reporter.post('/api/reports', { userId: id, reason: 'spam' });
    if (status >= 300) return status;
  }
}

test('accounts, a group, a plan and an idea are deleted in the midst of other writes', async ({ app, ana, ben }) => {
  const stranger = await app.signUp('Sam');
  const pick = fc.tuple(fc.nat(WRITES.length - 1), fc.nat(3), fc.integer({ min: 1, max: 3 }));
  const succeeded = new Set();
  for (let round = 0; round < ROUNDS; round++) {
    const leavers = [await app.signUp(`Yves${round}`), await app.signUp(`Zelda${round}`)];
    await makeAdmin(app, leavers[0]);
    const people = [ana, ben, ...leavers];
    for (const one of [ana, ben]) await befriend(one, leavers[1]);
    const scene = {
      ...(await groupChat(leavers[0], ana, ben, leavers[1])),
      doomed: await groupChat(ana, ben, ...leavers),
      dinner: await host(leavers[0], [ana, ben, leavers[1]]),
      vote: await poll(ana, [ben, ...leavers]),
      idea: await ana.must.post('/api/ideas', { category: 'diy', title: 'Shelf', items: ['Saw'] }),
      stranger,
    };
    const deletions = [
      ...leavers.map((leaver) => () => erase(leaver)),
      () => ana.delete(scene.doomed.group),
      () => ana.delete(scene.vote.path),
      () => ana.delete(`/api/ideas/${scene.idea.id}`),
    ];
    const [replies, deleting] = [[], []];
    const reporting = leavers.flatMap((leaver) => [ben, stranger].map((one) => reportUntilGone(one, leaver)));
    const scripts = fc.sample(fc.array(pick, { minLength: CALLS_EACH, maxLength: CALLS_EACH }), {
      numRuns: CALLERS,
      seed: round,
      unbiased: true,
    });
    await Promise.all(
      scripts.map(async (script, caller) => {
        for (const [index, [write, one, distance]] of script.entries()) {
          if (index === 2 + caller && deletions[caller]) deleting[caller] = deletions[caller]();
          const reply = await WRITES[write](people[one], people[(one + distance) % 4], scene);
          replies.push({ ...reply, write, isByLeaver: one > 1 });
          if (reply.status < 300) succeeded.add(WRITES[write]);
        }
      }),
    );

    expect((await Promise.all(deleting)).map(({ status }) => status)).toEqual([204, 204, 204, 204, 204]);
    expect(replies.filter(({ status }) => status >= 500).map(({ write }) => String(WRITES[write]))).toEqual([]);
    for (const status of await Promise.all(reporting)) expect([404, 409]).toContain(status);
    const sends = replies.filter(({ write }) => write < 3);
    expect(sends.filter(({ isByLeaver, status }) => !isByLeaver && status !== 201)).toEqual([]);
    const { messages } = await ana.must.get(`${scene.chat}/messages?limit=200`);
    const accepted = sends.filter(({ status }) => status === 201).map(({ body }) => `${body.seq} ${body.clientId}`);
    const stored = messages.map(({ clientId }, index) => `${index + 1} ${clientId}`);
    expect(stored).toEqual(expect.arrayContaining(accepted));
    // The only other lines name the group's heir. If the second leaver inherited it first, her line is a tombstone.
    const others = messages.filter((_, index) => !accepted.includes(stored[index]));
    const lines = others.map(({ news, isDeleted }) => (isDeleted ? 'erased' : news));
    expect([['inherited'], ['erased', 'inherited']]).toContainEqual(lines);

    app.clock.advance(10 * 60_000);
    await app.jobs.drain();
    const left = await dumpDatabase(app);
    for (const { id } of [...leavers, scene.doomed]) expect(left.match(`.{0,200}${id}.{0,100}`)?.[0]).toBeUndefined();
  }
  // A write that is always refused would race with nothing. Six need luck, such as coming before a deletion.
  expect(succeeded.size).toBeGreaterThanOrEqual(WRITES.length - 6);
});
