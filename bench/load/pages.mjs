import { printTable, timeInTurns } from '../figures.mjs';
import { serveBientot } from '../processes.mjs';
import { groupOf, idOf, personAt, populate } from './population.mjs';

const SIZES = [1000, 10_000];
const ROUNDS = 60;

const rangeOf = (days) => ({
  from: new Date().toISOString(),
  to: new Date(Date.now() + days * 86_400_000).toISOString(),
});
const get = (...paths) => paths.map((path) => ['GET', `/api/${path}`]);

/** What each page asks for, as the person with this number. */
const PAGES = {
  home: (index) =>
    get(
      'auth/user',
      'user/settings',
      'friends',
      'friend-requests',
      'notifications',
      'conversations',
      'events',
      'ideas/matches',
      `availability/${idOf(index)}?${new URLSearchParams(rangeOf(7))}`,
    ),
  calendar: (index) => get('calendar/sources', `availability/${idOf(index)}?${new URLSearchParams(rangeOf(42))}`),
  available: (index) => [
    ...get(`availability?${new URLSearchParams(rangeOf(7))}`),
    [
      'POST',
      '/api/suggestions',
      { ...rangeOf(14), minutes: 120, userIds: [1, 2, 3, 4].map((step) => idOf(index + step)) },
    ],
  ],
  chat: (index) => get(`conversations/${groupOf(index)}`, `conversations/${groupOf(index)}/messages`),
};

export async function run() {
  const servers = await Promise.all(SIZES.map(() => serveBientot()));
  try {
    for (const [index, server] of servers.entries()) await populate(server, SIZES[index], { hasYear: true });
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
