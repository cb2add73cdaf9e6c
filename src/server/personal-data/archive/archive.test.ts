import { get } from 'node:http';
import { strFromU8, unzipSync } from 'fflate';
import { expect, onTestFinished, vi } from 'vitest';
import { DATA_SECTIONS } from '#contract/personal-data/sections.ts';
import { countQueries, test as plainTest } from '#test/harness/api-test.ts';
import { directChat, groupChat, idOf, say } from '#test/harness/chat.ts';
import { test } from '#test/harness/full-life.ts';
import { fillChat } from '#test/harness/long-chat.ts';
import { host } from '#test/harness/plans.ts';

const ARCHIVE = '/api/account/archive';

const fetchBytes = async (person, path) =>
  new Uint8Array(await (await fetch(person.origin + path, { headers: { cookie: person.cookie() } })).arrayBuffer());

function open(bytes) {
  const files = unzipSync(bytes);
  const textOf = (name) => strFromU8(files[name]);
  const pages = Object.keys(files).filter((name) => name.endsWith('.html'));
  return { files, textOf, pages, data: JSON.parse(textOf('data.json')) };
}

const download = async (person) => open(await fetchBytes(person, ARCHIVE));

test('the archive has every entry of the export, a page for each part, and the photos themselves', async ({
  zelda,
}) => {
  const [exported, { files, textOf, pages, data }] = [
    await zelda.must.get('/api/account/export'),
    await download(zelda),
  ];
  expect(data).toMatchObject(exported);
  for (const section of DATA_SECTIONS)
    expect(textOf(`pages/${section}.html`).match(/<article>/g), section).toHaveLength(exported[section].length);
  for (const { file, url } of data.images) expect(files[file]).toEqual(await fetchBytes(zelda, url));

  const links = pages.flatMap((page) =>
    [...textOf(page).matchAll(/(?:href|src)="(.+?)"/g)].map(([, link]) =>
      new URL(link, `zip:/${page}`).pathname.slice(1),
    ),
  );
  expect(new Set([...links, 'data.json'])).toEqual(new Set(Object.keys(files)));
  const readable = pages.map((page) => textOf(page).replace(/<.+?>/gs, ' ')).join();
  expect(readable).not.toMatch(/undefined|null|NaN|\[object|\d{13}/);
  expect(readable + textOf('data.json')).not.toMatch(/argon2|hash"|"sealed"|"token"|f33dk3y|Before|ana@example/i);
});

test('people, conversations and plans are named', async ({ zelda }) => {
  const { data, textOf } = await download(zelda);
  expect(data).toMatchObject({
    friends: [{ person: 'Ana Test (@ana_test)' }],
    receivedRequests: expect.arrayContaining([expect.objectContaining({ person: 'Chloé Test (@chloe_test)' })]),
    blocks: [{ person: 'Ben Test (@ben_test)' }],
    reactions: [{ conversation: 'Climbers' }],
    ideaClaims: [{ idea: 'Shelf' }],
  });
  expect(data.planAnswers).toContainEqual(expect.objectContaining({ plan: 'Dinner', brings: ['Wine'] }));
  expect(textOf('pages/hostedPlans.html')).toMatch(/2 March 2027 at 19:00.*Ben Test \(@ben_test\) · Accepted/s);

  await zelda.must.put('/api/user/settings', { language: 'French', timeZone: 'America/Montreal' });
  expect((await download(zelda)).textOf('pages/hostedPlans.html')).toMatch(/lang="fr".*2 mars 2027 à 13:00/s);
});

plainTest('a name that changed after the person left is not in it', async ({ ana, ben }) => {
  const { chat, group } = await groupChat(ben, ana);
  await say(ana, chat, 'Goodbye');
  await ana.must.delete(`${group}/members/${ana.id}`);
  await ben.must.put(`/api/blocks/${ana.id}`);
  await ben.must.put(group, { name: 'Secret' });
  await ben.must.put('/api/profile', { firstName: 'Secret', lastName: 'Secret', username: 'secret' });
  const { files, textOf, data } = await download(ana);
  expect(data.removedFriends).toMatchObject([{ person: 'Ben Test (@ben_test)' }]);
  expect(textOf('pages/messages.html')).toContain('Goodbye');
  expect(Object.keys(files).map(textOf).join()).not.toMatch(/secret/i);
});

plainTest('what people typed stays text', async ({ app, ana }) => {
  const markup = '"><img src=x><script>';
  const ben = await app.signUp('Ben', { lastName: markup });
  const { chat, group } = await groupChat(ana, ben);
  await ana.must.put(group, { name: markup });
  await say(ana, chat, markup);
  await host(ana, [ben], { title: markup, location: 'busy', description: markup, items: [markup] });
  const { pages, textOf } = await download(ana);
  expect(pages.map(textOf).join()).not.toMatch(/<script|<img src=x/);
  expect(textOf('pages/messages.html')).toContain('&#34;&#62;&#60;img src=x&#62;&#60;script&#62;');
  expect(textOf('pages/hostedPlans.html')).toContain('>busy<');
});

plainTest('messages come in order, each once', async ({ app, ana, ben }) => {
  const senderOf = (seq) => ({ senderId: seq % 2 ? ana.id : ben.id, content: `n${seq}` });
  await fillChat(app, idOf(await directChat(ana, ben)), 1001, senderOf);
  const numbers = [...(await download(ana)).textOf('pages/messages.html').matchAll(/>n(\d+)</g)].map(([, seq]) => +seq);
  expect(numbers).toEqual(Array.from({ length: 501 }, (_, index) => index * 2 + 1));
});

/** Starts a download with 40 MB of photos, which is more than the system buffers for a socket, and reads none of it. */
async function stall(app, person) {
  for (let index = 0; index < 40; index++) {
    const image = { id: `photo${index}`, userId: person.id, bytes: Buffer.alloc(2 ** 20), size: 2 ** 20 };
    await app.ctx.db
      .insertInto('images')
      .values({ ...image, width: 1, height: 1, isAttached: 1, createdAt: 0 })
      .execute();
  }
  const headers = { cookie: person.cookie() };
  const reply = await new Promise((resolve) => get(person.origin + ARCHIVE, { headers }, resolve));
  onTestFinished(() => reply.destroy());
  const pause = () => new Promise((done) => setTimeout(done, 200));
  await vi.waitUntil(async () => (await countQueries(app, pause)) === 0, 30_000);
  return reply;
}

plainTest('a stalled download reads no further, and can go on', async ({ app, ana }) => {
  const reply = await stall(app, ana);
  await ana.must.post('/api/feedback', { title: 'Meanwhile', message: 'Hello' });
  const { data } = open(Buffer.concat(await reply.toArray()));
  expect([data.images.length, data.feedback.length]).toEqual([40, 1]);
});

plainTest('a download breaks if its account is erased meanwhile', async ({ app, ana }) => {
  const reply = await stall(app, ana);
  await ana.must.delete('/api/account', { confirmation: 'DELETE' });
  await expect(reply.toArray()).rejects.toThrow('aborted');
});
