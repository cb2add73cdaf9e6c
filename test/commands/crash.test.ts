import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { groupChat } from '#test/harness/chat.ts';
import { signUp } from '#test/harness/people.ts';
import { startServerProcess } from '#test/harness/server-process.ts';

const PER_SENDER = 60;
const CRASH_AFTER = [15, 70, 130];

test('killed in mid-send, the server loses, doubles and reorders nothing that it accepted', async () => {
  let server = await startServerProcess({ settings: { LOG_LEVEL: 'warn' } });
  onTestFinished(() => server.stop());
  const people = await Promise.all(['Ana', 'Ben', 'Chloe'].map((name) => signUp(server.url, name)));
  const { chat } = await groupChat(...people);
  const accepted = [];
  let restarts = Promise.resolve();
  let interrupted = 0;

  async function sendUntilAccepted(person, content) {
    const clientId = randomUUID();
    for (let tries = 0; tries < 600; tries++) {
      const reply = await person.post(`${chat}/messages`, { clientId, content }).catch(() => undefined);
      if (reply) return reply.body;
      interrupted++;
      await sleep(50);
    }
  }

  async function chatter(person) {
    for (let index = 0; index < PER_SENDER; index++) {
      if (!CRASH_AFTER.includes(accepted.push(await sendUntilAccepted(person, `${index}`)))) continue;
      restarts = restarts.then(async () => {
        server = await server.crashAndRestart();
      });
    }
  }

  await Promise.all(people.map(chatter));
  await restarts;
  const { messages } = await people[0].must.get(`${chat}/messages?limit=200`);
  expect(interrupted).toBeGreaterThanOrEqual(CRASH_AFTER.length);
  expect(messages).toEqual(accepted.sort((a, b) => a.seq - b.seq));
  expect(messages.map(({ seq }) => seq)).toEqual(accepted.map((_, index) => index + 1));
  for (const { id } of people) {
    const theirs = messages.filter(({ sender }) => sender.id === id).map(({ content }) => Number(content));
    expect(theirs).toEqual([...Array(PER_SENDER).keys()]);
  }
});
