import { printTable, timeInTurns } from '../figures.mjs';
import { serveBientot } from '../processes.mjs';
import { groupOf, idOf, personAt, planOf, populate } from './population.mjs';

const SIZES = [1000, 10_000];
const ROUNDS = 60;

const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString();
const rangeOf = (days, first = 0) => ({ from: inDays(first), to: inDays(first + days) });
const over = (days, first) => new URLSearchParams(rangeOf(days, first));
const get = (...paths) => paths.map((path) => ['GET', `/api/${path}`]);

const OWN_TIME = ['calendar/sources', 'routine/hours', 'availability/ranges'];

/** What each page asks for, as the person with this number. Home also makes the calls of the frame around every page. */
const PAGES = {
  home: () => [
    ...get('auth/user', 'blocks', 'user/settings', 'conversations', 'notifications', 'friend-requests'),
    ...get(...OWN_TIME, 'friends', 'received-invites', 'events', 'ideas', 'ideas/matches', 'meetups', 'instance'),
  ],
  calendar: (index) => get(...OWN_TIME, `availability/${idOf(index)}?${over(42)}`, `events?${over(42)}`),
  // The last two calls are made once four friends have been chosen.
  available: (index) => [
    ...get(...OWN_TIME, 'friends', 'instance', `availability?${over(2)}`, `availability?${over(7)}`),
    [
      'POST',
      '/api/suggestions',
      { ...rangeOf(14), minutes: 120, userIds: [1, 2, 3, 4].map((step) => idOf(index + step)) },
    ],
  ],
  plans: () => get('events', `events?${over(180, -180)}`),
  plan: (index) => get(`events/${planOf(index)}?people=first`, 'friends', 'instance'),
  park: () => get('ideas', 'ideas/matches'),
  chat: (index) => get(`conversations/${groupOf(index)}`, `conversations/${groupOf(index)}/messages`),
};

export async function run() {
  const servers = await Promise.all(SIZES.map(() => serveBientot()));
  try {
    for (const [index, server] of servers.entries())
      await populate(server, SIZES[index], { hasYear: true, hasCompany: true });
    const times = {};
    for (const [page, callsOf] of Object.entries(PAGES)) {
      const loads = SIZES.map((size, index) => [`ms with ${size}`, loading(servers[index], size, callsOf)]);
      times[page] = await timeInTurns(Object.fromEntries(loads), { rounds: ROUNDS });
    }
    printTable(times);
    const growthOf = ([few, many]) => many / few;
    return Object.entries(times).map(([page, both]) => ({
      name: `${page}, with ten times the people`,
      value: growthOf(Object.values(both)),
      atMost: 2,
    }));
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}

/** Loads a page as a different person each time, so that no cache flatters the larger database. */
function loading(server, size, callsOf) {
  let index = 0;
  return async () => {
    index = (index + 370) % size;
    const { call } = personAt(server, index);
    for (const request of callsOf(index)) await call(...request);
  };
}
