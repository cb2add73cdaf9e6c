import { printTable, timeInTurns } from '../figures.mjs';
import { befriend, signUp } from '../people.mjs';
import { serveBientot } from '../processes.mjs';

const GROUPS = 20;
const SIZES = { '10,000': 10_000, '1,000,000': 1_000_000 };

export async function run() {
  const [small, large] = await Promise.all(Object.values(SIZES).map(serveWithMessages));
  try {
    const times = {};
    for (const name of Object.keys(small.reads)) {
      const [few, many] = Object.keys(SIZES).map((size) => `ms with ${size}`);
      times[name] = await timeInTurns({ [few]: small.reads[name], [many]: large.reads[name] }, { rounds: 200 });
    }
    printTable(times);
    const growthOf = ([few, many]) => many / few;
    return Object.entries(times).map(([name, both]) => ({
      name: `${name}, with 100 times the messages`,
      value: growthOf(Object.values(both)),
      atMost: 2,
    }));
  } finally {
    await Promise.all([small.stop(), large.stop()]);
  }
}

/** Starts a server with `count` unread messages, interleaved across the reader's groups as if they had arrived so. */
async function serveWithMessages(count) {
  const server = await serveBientot();
  const [reader, writer] = [await signUp(server, 'reader'), await signUp(server, 'writer')];
  await befriend(reader, writer);
  const groups = [];
  while (groups.length < GROUPS)
    groups.push(await reader.call('POST', '/api/groups', { name: 'Group', memberIds: [writer.id] }));
  const each = count / GROUPS;
  server.withDatabase('bientot.db', (db) =>
    db.exec(`
      with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < ${each})
      insert into messages (conversationId, seq, rev, senderId, clientId, content, searchKey, createdAt, isDeleted)
      select id, n, n, '${writer.id}', n, hex(zeroblob(50)), hex(zeroblob(50)), n, 0 from numbers cross join conversations;
      update conversations set seq = ${each}, rev = ${each}`),
  );
  const read = (path) => () => reader.call('GET', `/api/conversations${path}`);
  const history = `/${groups[0].id}/messages`;
  return {
    ...server,
    reads: {
      'the list': read(''),
      'the latest page': read(history),
      'a page halfway back': read(`${history}?before=${each / 2}`),
    },
  };
}
