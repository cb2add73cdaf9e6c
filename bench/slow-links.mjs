// How late timed work and healthy calendars are, while 200 calendar links hang.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { printTable, usageOf } from './figures.mjs';
import { befriend, signUp } from './people.mjs';
import { serveBientot } from './processes.mjs';

const [ACCOUNTS, LINKS_EACH] = [10, 20];
const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];
const REMINDER_LEAD = 2 * HOUR;
/** The links come due this long before everything else, so that they have taken all that they can get. */
const HEAD_START = 5 * SECOND;
/** Whatever has not happened by then is reported as this late. */
const PATIENCE = 30 * SECOND;

export async function run() {
  const rows = { 'one host': await measure(1), '200 hosts': await measure(ACCOUNTS * LINKS_EACH) };
  printTable(rows);
  return Object.entries(rows).flatMap(([name, { hanging: _, MB: __, ...lateness }]) =>
    Object.entries(lateness).map(([what, value]) => ({ name: `${name}, seconds late: ${what}`, value, atMost: 5 })),
  );
}

/** Once `hangs` is set, it answers only at `/healthy`. Its calendar differs each time, so that a sync reads it whole. */
async function startFeed() {
  const feed = { hangs: false, hanging: 0 };
  let answers = 0;
  const server = createServer(({ url }, response) => {
    if (feed.hangs && url !== '/healthy') return void feed.hanging++;
    const start = new Date(Date.now() + DAY + answers++ * MINUTE).toISOString().replace(/[-:]|\.\d+/g, '');
    response.end(`BEGIN:VCALENDAR\nBEGIN:VEVENT\nUID:1\nDTSTART:${start}\nDURATION:PT1H\nEND:VEVENT\nEND:VCALENDAR\n`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(feed, {
    host: `127.0.0.1:${server.address().port}`,
    stop: () => server.close().closeAllConnections(),
  });
}

const link = (person, { host }, path) => person.call('POST', '/api/calendar/links', { url: `http://${host}/${path}` });

async function measure(hostCount) {
  const feeds = await Promise.all(Array.from({ length: hostCount + 1 }, startFeed));
  const [healthy, ...slow] = feeds;
  const server = await serveBientot({ ALLOW_PRIVATE_HOSTS: feeds.map(({ host }) => host).join(), LOG_LEVEL: 'error' });
  const database = server.openDatabase('bientot.db');
  try {
    const slowLinks = [];
    for (let account = 0; account < ACCOUNTS; account++) {
      const person = await signUp(server, `person${account}`);
      for (let index = 0; index < LINKS_EACH; index++) {
        slowLinks.push(await link(person, slow[slowLinks.length % hostCount], index));
      }
    }
    const [ana, ben] = [await signUp(server, 'anais'), await signUp(server, 'benoit')];
    await befriend(ana, ben);
    const [elsewhere, beside] = [await link(ana, healthy, 'healthy'), await link(ben, slow[0], 'healthy')];
    // A plan starts on a whole minute, and so its reminder is due on one.
    const due = Math.ceil((Date.now() + 2 * HEAD_START) / MINUTE) * MINUTE;
    const { poll, plan } = await planFor(due, ana, ben);

    // A sync would come due by itself only after a quarter of an hour.
    const moveSync = database.prepare(`update jobs set "runAt" = ? where kind = 'sync calendar' and subject = ?`);
    for (const feed of slow) feed.hangs = true;
    for (const { id } of slowLinks) moveSync.run(due - HEAD_START, id);
    for (const { id } of [elsewhere, beside]) moveSync.run(due, id);

    const lateness = (query, { id }) => secondsUntil(() => database.prepare(query).get(id), due);
    const hasSynced = `select 1 from "calendarSources" where id = ? and "syncedAt" >= ${due}`;
    const hasTold = `select 1 from notifications where path like '%' || ? || '%' and "createdAt" >= ${due}`;
    const [deadline, reminder, otherHost, sameHost] = await Promise.all([
      lateness(hasTold, poll),
      lateness(hasTold, plan),
      lateness(hasSynced, elsewhere),
      lateness(hasSynced, beside),
    ]);
    return {
      deadline,
      reminder,
      'sync on another host': otherHost,
      'sync on a hanging host': sameHost,
      hanging: slow.reduce((sum, { hanging }) => sum + hanging, 0),
      MB: usageOf(server).megabytes,
    };
  } finally {
    database.close();
    await server.stop();
    for (const feed of feeds) feed.stop();
  }
}

/** Makes a poll whose deadline is at `due`, and a plan whose reminder is. */
async function planFor(due, host, friend) {
  const iso = (instant) => new Date(instant).toISOString();
  const options = [1, 2].map((days) => ({ start: iso(due + days * DAY), end: iso(due + days * DAY + HOUR) }));
  const terms = { title: 'Dinner', inviteeIds: [friend.id] };
  const poll = await host.call('POST', '/api/polls', { ...terms, options, deadline: iso(due), quorum: 2 });
  const [start, end] = [iso(due + REMINDER_LEAD), iso(due + REMINDER_LEAD + HOUR)];
  const plan = await host.call('POST', '/api/events', {
    ...terms,
    timeZone: 'UTC',
    startDate: start.slice(0, 10),
    endDate: end.slice(0, 10),
    startTime: start.slice(11, 16),
    endTime: end.slice(11, 16),
  });
  return { poll, plan };
}

async function secondsUntil(hasHappened, due) {
  while (!hasHappened() && Date.now() < due + PATIENCE) await sleep(50);
  return (Date.now() - due) / SECOND;
}
