import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { bubbles, post, test } from './support/chat.ts';
import { storedCopies, withoutSnapshots } from './support/device.ts';
import { call } from './support/fixtures.ts';
import { host } from './support/plans.ts';
import { evening, setBusy } from './support/polls.ts';
import { button, card } from './support/steps.ts';

const { paths } = JSON.parse(readFileSync('test/releases/0.1.0-bfc1434/openapi.json', 'utf8'));

function releasedSchemaOf(url) {
  const [path] = url.split('?');
  const route =
    paths[path] ?? paths[Object.keys(paths).find((one) => path.match(`^${one.replace(/{\w+}/g, '[^/]+')}$`))];
  return route?.get.responses[200].content['application/json'].schema;
}

/** Leaves out of a reply every field that the schema does not name. */
function cutTo(schema, value) {
  const { items, properties } = schema.anyOf?.length === 2 ? schema.anyOf[0] : schema;
  if (value && items) return value.map((item) => cutTo(items, item));
  if (!value || !properties) return value;
  const known = Object.keys(value).filter((name) => name in properties);
  return Object.fromEntries(known.map((name) => [name, cutTo(properties[name], value[name])]));
}

/** Stores these entries in place of the copies, if there are any, and gives the entries that were there. */
const swapCopies = (page, entries = []) =>
  page.evaluate(async (entries) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('bientot-last-seen'));
    const reads = database.transaction('reads', 'readwrite').objectStore('reads');
    const [keys, copies] = await Promise.all([done(reads.getAllKeys()), done(reads.getAll()), done(reads.clear())]);
    for (const [key, copy] of entries) reads.put(copy, key);
    await new Promise((resolve) => reads.transaction.addEventListener('complete', resolve));
    return keys.map((key, index) => [key, copies[index]]);
  }, entries);

async function makeCopiesAsReleased(page) {
  const released = (await swapCopies(page)).flatMap(([key, copy]) => {
    const schema = releasedSchemaOf(key.split(' ')[1]);
    return schema ? [[key, { ...copy, reply: cutTo(schema, copy.reply) }]] : [];
  });
  await swapCopies(page, released);
}

test('with no server, the everyday pages open on the copies that release 0.1.0 stored', async ({
  page,
  benPage,
  ben,
  chat: _,
}) => {
  await setBusy(page, []);
  await host(page, { inviteeIds: [ben.id] });
  await call(page, 'POST', '/api/polls', { title: 'Picnic', inviteeIds: [ben.id], options: [evening(3)] });
  const group = await call(page, 'POST', '/api/groups', { name: 'Hikers', memberIds: [ben.id] });
  await post(benPage, group, 'Who comes?');
  const pages = [
    ['/', page.getByRole('heading', { name: 'Hello, Ana' })],
    ['/events', page.getByRole('heading', { name: 'Plans', level: 1 })],
    ['/calendar', page.getByText('Imported today')],
    ['/available', card(page, 'Who’s free?').getByText('Ben').first()],
    [`/messages/group/${group.id}`, bubbles(page).getByText('Who comes?')],
  ];
  for (const [path, content] of pages) {
    await page.goto(path);
    await expect(content).toBeVisible();
    // Reading waits for the writes before it, which leaving the page at once could cancel.
    await storedCopies(page);
  }

  // No script runs on this address, so nothing writes a copy meanwhile.
  await page.goto('/healthz');
  await makeCopiesAsReleased(page);
  await withoutSnapshots(page);
  await page.route('**/api/**', (route) => route.abort());
  const crashes = [];
  page.on('console', (message) => message.text().includes('TypeError') && crashes.push(message.text()));
  for (const [path, content] of pages) {
    await page.goto(path);
    await expect(content).toBeVisible();
  }
  await button(page, 'Group details').click();
  await expect(button(page, 'Leave group')).toBeVisible();
  expect(crashes).toEqual([]);
});
