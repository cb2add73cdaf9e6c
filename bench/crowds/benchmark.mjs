import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { median, printTable, timeInTurns, usageOf } from '../figures.mjs';
import { idOf, personAt, populate } from '../load/population.mjs';
import { serveBientot } from '../processes.mjs';
import { openPage } from './page.mjs';

const [SECOND, HOUR, DAY] = [1000, 3_600_000, 86_400_000];
const TODAY = Math.floor(Date.now() / DAY) * DAY;
const iso = (day, hour = 0) => new Date(TODAY + day * DAY + hour * HOUR).toISOString();
const dateOf = (day) => iso(day).slice(0, 10);
const rangeOf = (days) => new URLSearchParams({ from: iso(0), to: iso(days) });
const dinnerOn = (day) => ({ title: 'Dinner', startDate: dateOf(day), endDate: dateOf(day), startTime: '19:00' });
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Longer than the scheduler's longest wait, so that nothing is still to come once it has passed. */
const SILENCE = 3 * SECOND;
const ROUNDS = 3;

const HOME = [
  ...['friends', 'friend-requests', 'received-invites', 'calendar/sources', 'routine/hours', 'events'],
  ...['ideas', 'ideas/matches', 'meetups'],
].map((path) => `/api/${path}`);
const TOGETHER = [2, 8].map((days) => `/api/availability?${rangeOf(days)}`);

/** Gives everyone up to twelve close friends, which is as many as Home looks at. */
const CHOOSE_CLOSE_FRIENDS = `update friendships set label = 'close_friend'
  where friendId in (select id from users order by id limit 12)`;

/** Makes the first person a friend of everyone, as the host of a large plan is. */
const BEFRIEND_THE_HOST = `insert or ignore into friendships (userId, friendId, label, sharing, awaitsReview, createdAt)
  select a.id, b.id, 'friend', 'exact', 0, 0 from users a, users b where a.id != b.id and '${idOf(0)}' in (a.id, b.id)`;

/** Starts a server with `size` people in circles of friends, gives `work` an open page for each, and then stops it. */
async function withCrowd(size, circle, work) {
  const server = await serveBientot();
  const pages = [];
  try {
    await populate(server, size, { circle });
    const usualHours = JSON.stringify(Array(7).fill({ from: 8 * 60, to: 23 * 60 }));
    server.withDatabase('bientot.db', (db) => {
      db.exec(BEFRIEND_THE_HOST);
      db.prepare('insert into routines (userId, usualHours, bufferMinutes) select id, ?, 0 from users').run(usualHours);
    });
    for (let index = 0; index < size; index++) pages.push(await openPage(server, index));
    return await work({ server, pages, inviteeIds: pages.map((_, index) => idOf(index)).slice(1) });
  } finally {
    await Promise.all(pages.map((page) => page.close()));
    await server.stop();
  }
}

async function untilSilent(pages) {
  const isBusy = ({ activeAt, cache }) => Date.now() - activeAt < SILENCE || cache.isFetching() > 0;
  for (let waited = 0; waited < 300 && (waited === 0 || pages.some(isBusy)); waited++) await sleep(SECOND);
}

async function showAll(pages, urlsOf) {
  for (const [index, page] of pages.entries()) await page.show(urlsOf(index));
}

/** What an action costs the server, with all the reads that it causes. */
async function costOf({ server, pages }, act) {
  await untilSilent(pages);
  for (const page of pages) Object.assign(page, { reads: [], bytes: 0 });
  const before = usageOf(server).cpuMilliseconds;
  await act();
  await untilSilent(pages);
  const reads = pages.flatMap((page) => page.reads);
  return {
    'CPU ms': usageOf(server).cpuMilliseconds - before,
    reads: reads.length,
    'of notifications': reads.filter((url) => url === '/api/notifications').length,
    MB: sum(pages.map(({ bytes }) => bytes)) / 1e6,
  };
}

/** The median round, after one that warms the server up. */
async function usualCostOf(crowd, act) {
  const costs = [];
  for (let round = 0; round <= ROUNDS; round++) costs.push(await costOf(crowd, () => act(round)));
  const middle = median(costs.slice(1).map((cost) => cost['CPU ms']));
  return costs.findLast((cost) => cost['CPU ms'] === middle);
}

const isUpToDate = async (page, url) =>
  isDeepStrictEqual(page.cache.getQueryData(url.split('/')), await page.call('GET', url));

const accepting = (url) => (page) => page.write('PUT', url.replace('?', '/rsvp?'), { status: 'accepted' });

/** Each of these people answers, evenly over ten seconds. Gives how many got their reply. */
async function rush(people, answer) {
  const answers = people.map(async (page, index) => {
    await sleep((index * 10 * SECOND) / people.length);
    await answer(page);
  });
  return (await Promise.allSettled(answers)).filter(({ status }) => status === 'fulfilled').length;
}

async function measurePlans(crowd) {
  const { pages, inviteeIds } = crowd;
  const [host, ...others] = pages;
  async function openPlan(path, details, prepare) {
    const plan = await host.call('POST', path, { ...details, inviteeIds });
    const url = `/api/events/${plan.id}?people=first`;
    await showAll(pages, () => []);
    await prepare?.(plan, url);
    await showAll(pages, () => [url]);
    return { ...plan, url };
  }
  const [costs, checks] = [{}, {}];

  const dinner = await openPlan('/api/events', dinnerOn(3));
  costs['one answer'] = await usualCostOf(crowd, (round) =>
    others[round].write('PUT', dinner.url.replace('?', '/rsvp?'), { status: 'accepted' }),
  );

  const party = await openPlan('/api/events', dinnerOn(4));
  costs['everyone answers in 10 s'] = await costOf(crowd, async () => {
    checks.failedAnswers = others.length - (await rush(others, accepting(party.url)));
  });

  if (others.length > 100) {
    const { url } = await openPlan('/api/events', dinnerOn(5));
    await costOf(crowd, () => rush(others.slice(0, 100), accepting(url)));
    const watchers = [host, ...others.slice(100)];
    checks.mostReads = Math.max(...watchers.map(({ reads }) => reads.filter((read) => read === url).length));
    checks.wrongPages = 0;
    for (const page of watchers) if (!(await isUpToDate(page, url))) checks.wrongPages++;
  }

  const options = Array.from({ length: 50 }, (_, day) => ({ start: iso(day + 7, 18), end: iso(day + 7, 20) }));
  const vote = (page, url, ids, vote) =>
    page.write('PUT', url.replace('?', '/votes?'), { votes: ids.map(({ id }) => ({ optionId: id, vote })) });
  const poll = await openPlan('/api/polls', { title: 'When?', options }, async (plan, url) => {
    for (const page of others) await vote(page, url, plan.options, 'yes');
  });
  costs['one vote, 50 options'] = await usualCostOf(crowd, (round) =>
    vote(others[round], poll.url, poll.options.slice(0, 1), 'no'),
  );
  return { costs, checks };
}

/** 31 whole days in quarters of an hour, the finest that a month can be. Everyone paints it, and watches the heat map. */
async function measureGrid(crowd) {
  const { pages, inviteeIds } = crowd;
  const [host, ...others] = pages;
  const days = Array.from({ length: 31 }, (_, day) => day + 7);
  const grid = { dates: days.map(dateOf), startTime: '00:00', endTime: '00:00', stepMinutes: 15, minutes: 120 };
  const { id } = await host.call('POST', '/api/polls', { title: 'When?', timeZone: 'UTC', grid, inviteeIds });
  const [url, heatUrl] = [`/api/events/${id}?people=first`, `/api/events/${id}/best-times`];
  const paint = (page, body) => page.write('PUT', url.replace('?', '/grid?'), body);
  const spanOn = (day, hour, vote) => ({ start: iso(day, hour), end: iso(day, hour + 3), vote });
  for (const [index, page] of others.entries()) {
    const spansOn = (day) => [
      spanOn(day, (index + day) % 9, 'if_need_be'),
      spanOn(day, 12 + ((index * day) % 9), 'yes'),
    ];
    await paint(page, { spans: days.flatMap(spansOn), followsCalendar: index % 2 === 0 });
  }
  await showAll(pages, () => [url, heatUrl]);
  const [costs, checks] = [{}, { wrongPages: 0 }];
  costs['one stroke, 31 days'] = await usualCostOf(crowd, (round) =>
    paint(others[round], { changes: [spanOn(8, 9, 'yes')] }),
  );
  costs['one mark that a grid follows'] = await usualCostOf(crowd, (round) =>
    others[0].write('PUT', '/api/availability/slots', { date: dateOf(9 + round), slot: 'evening', status: 'busy' }),
  );
  costs['everyone paints in 10 s'] = await costOf(crowd, async () => {
    checks.failedAnswers =
      others.length - (await rush(others, (page) => paint(page, { changes: [spanOn(20, 9, 'if_need_be')] })));
  });
  checks.mostReads = host.reads.filter((read) => read === heatUrl).length;
  for (const page of pages) if (!(await isUpToDate(page, heatUrl))) checks.wrongPages++;
  return { costs, checks };
}

async function measureHome(crowd) {
  const { pages, inviteeIds } = crowd;
  const [marker, ...friends] = pages;
  const mark = (day, round) =>
    marker.write('PUT', '/api/availability/slots', {
      date: dateOf(day),
      slot: 'evening',
      status: round % 2 ? null : 'busy',
    });
  const countReads = () => friends.flatMap(({ reads }) => reads).filter((url) => url !== '/api/notifications').length;
  crowd.server.withDatabase('bientot.db', (db) => db.exec(CHOOSE_CLOSE_FRIENDS));
  await showAll(pages, () => HOME);
  const costs = { 'one mark, on Home': await usualCostOf(crowd, (round) => mark(0, round)) };
  await showAll(pages, () => TOGETHER);
  costs['one mark, on Together'] = await usualCostOf(crowd, (round) => mark(0, round));
  await showAll(pages, () => [...HOME, ...TOGETHER]);
  costs['one mark, 200 days away'] = await usualCostOf(crowd, (round) => mark(200, round));
  const readsAfterFarMark = countReads();

  const { id } = await marker.call('POST', '/api/events', { ...dinnerOn(200), inviteeIds });
  await showAll(pages, (index) => [`/api/events?${rangeOf(42)}`, `/api/availability/${idOf(index)}?${rangeOf(42)}`]);
  await costOf(crowd, () => friends[0].write('PUT', `/api/events/${id}/rsvp`, { status: 'accepted' }));
  return { costs, checks: { farReads: readsAfterFarMark + countReads() } };
}

/** Two people in one circle of friends each host 20 daily series, and a third reads three days of each. */
async function compareSeries() {
  const server = await serveBientot();
  try {
    await populate(server, 10);
    const reads = {};
    for (const [index, [name, days]] of Object.entries({ 'a month': 30, 'two years': 729 }).entries()) {
      for (let hour = 0; hour < 20; hour++) {
        const [startTime, endTime] = ['00', '30'].map((minutes) => `${String(hour).padStart(2, '0')}:${minutes}`);
        const repeats = { endDate: dateOf(days), isRecurring: true, daysOfWeek: [1, 2, 3, 4, 5, 6, 7] };
        await personAt(server, index).call('POST', '/api/events', { ...dinnerOn(0), ...repeats, startTime, endTime });
      }
      const reader = personAt(server, 2);
      reads[name] = () => reader.call('GET', `/api/availability/${idOf(index)}?${rangeOf(3)}`);
    }
    const times = await timeInTurns(reads, { rounds: 200 });
    printTable({ 'ms for three days, with series of': times });
    return times['two years'] / times['a month'];
  } finally {
    await server.stop();
  }
}

export async function run() {
  const [targets, table, checks] = [[], {}, []];
  // The participants of a plan have ten friends each, besides its host. For a mark, everyone is a friend of everyone.
  for (const [measure, size, circle] of [
    [measurePlans, 50, 10],
    [measureHome, 40],
    [measureGrid, 20, 10],
  ]) {
    const measureWith = (people) => withCrowd(people, circle ?? people, measure);
    const [small, large] = [await measureWith(size), await measureWith(10 * size)];
    checks.push(large.checks);
    for (const name of Object.keys(small.costs)) {
      Object.assign(table, { [`${name}: ${size}`]: small.costs[name], [`${name}: ${10 * size}`]: large.costs[name] });
      const value = large.costs[name]['CPU ms'] / small.costs[name]['CPU ms'];
      targets.push({ name: `${name}, CPU with ten times the people`, value, atMost: 15 });
    }
  }
  printTable(table);
  const [{ failedAnswers, mostReads, wrongPages }, { farReads }, grid] = checks;
  return [
    ...targets,
    { name: 'answers that failed, of 499', value: failedAnswers, atMost: 0 },
    { name: 'reads of the plan in one page, for 100 answers in 10 s', value: mostReads, atMost: 20 },
    { name: 'strokes that failed, of 199', value: grid.failedAnswers, atMost: 0 },
    { name: 'reads of the heat map in one page, for 199 strokes in 10 s', value: grid.mostReads, atMost: 20 },
    { name: 'heat maps that ended up wrong', value: grid.wrongPages, atMost: 0 },
    { name: 'pages that ended up wrong', value: wrongPages, atMost: 0 },
    { name: 'reads other than notifications, after changes outside the dates on screen', value: farReads, atMost: 0 },
    {
      name: 'three days of a friend, with series of two years against a month',
      value: await compareSeries(),
      atMost: 1.5,
    },
  ];
}
