import { createHash } from 'node:crypto';
import { clientOf, signUp } from '../people.mjs';

const DAY = 86_400_000;
export const CIRCLE = 10;
const FRIENDS = 200;
/** How many of their friends are in each of a person's plans, and want each of their ideas. */
const COMPANY = 5;
const IDEAS_EACH = 2;

export const idOf = (index) => `person-${index}`;
export const groupOf = (index) => `group-${Math.floor(index / CIRCLE)}`;
export const cookieOf = (index) => `bientot_session=token-${index}`;
export const personAt = (server, index) => ({ id: idOf(index), ...clientOf(server, cookieOf(index)) });

/** The id of the dinner that this person hosts. */
export const planOf = (index) => `dinner-${index}`;

export const numbers = (count) =>
  `(with recursive up(n) as (select 0 union all select n + 1 from up where n + 1 < ${count}) select n from up)`;
const person = (n) => `'person-' || (${n})`;

/** The columns of a copy of the row `model`, in which `own` gives those that differ. */
const copyOf = (db, table, own) => db.pragma(`table_info(${table})`).map(({ name }) => own[name] ?? `model."${name}"`);

/**
 * Writes people straight into a server's SQLite file, as signing up ten thousand would take minutes. They come in circles
 * of ten friends, each with a group. With `hasYear`, each has a calendar of 700 meetings and has written 100 messages.
 * With `hasCompany`, each has 200 friends, hosts a dinner, a weekly series and a poll, and has shared two ideas.
 */
export async function populate(server, size, { hasYear = false, hasCompany = false, circle = CIRCLE } = {}) {
  const model = await signUp(server, 'model');
  const now = Date.now();
  if (hasYear) await importYear(model, now);
  if (hasCompany) await makeModels(model, now);
  server.withDatabase('bientot.db', (db) => {
    db.function('hashToken', (token) => createHash('sha256').update(token).digest('base64url'));
    db.pragma('cache_size = -500000');
    db.exec('begin');
    const population = { size, circle, now, modelId: model.id, messages: hasYear ? 100 * circle : 0 };
    const writers = [
      insertPeople,
      ...(hasYear ? [insertMessages, insertBusyTime] : []),
      ...(hasCompany ? [insertManyFriends, insertPlans, insertIdeas] : []),
    ];
    for (const write of writers) write(db, population);
    db.exec('commit; pragma wal_checkpoint(truncate)');
  });
}

function insertPeople(db, { size, circle, now, modelId, messages }) {
  const own = { id: person('n'), email: `n || '@bench.invalid'`, username: `'user' || n`, searchKey: `'user' || n` };
  db.exec(`
    insert into users select ${copyOf(db, 'users', own)} from ${numbers(size)}, users model where id = '${modelId}';
    insert into sessions (id, tokenHash, userId, createdAt, browser, system, seenAt, expiresAt)
      select n, hashToken('token-' || n), ${person('n')}, ${now}, '', '', ${now}, ${now + DAY} from ${numbers(size)};
    insert into friendships (userId, friendId, label, sharing, awaitsReview, createdAt)
      select ${person('a.n')}, ${person(`a.n - a.n % ${circle} + b.n`)}, 'friend', 'exact', 0, ${now}
      from ${numbers(size)} a, ${numbers(CIRCLE)} b where a.n % ${circle} != b.n;
    insert into conversations (id, kind, origin, name, seq, rev, activeAt, changedAt)
      select 'group-' || n, 'group', n, 'Group', ${messages}, ${messages}, ${now}, 0 from ${numbers(size / circle)};
    insert into members (conversationId, userId, joinedAfter, deliveredSeq, readSeq, shownReadSeq, isMuted, sharing, joinedAt)
      select 'group-' || (n / ${circle}), ${person('n')}, 0, 0, 0, 0, 0, 'nothing', ${now} from ${numbers(size)};`);
}

function insertMessages(db, { size, circle, now, messages }) {
  db.exec(`
    insert into messages (conversationId, seq, rev, senderId, clientId, content, searchKey, createdAt, isDeleted)
      select 'group-' || g.n, m.n + 1, m.n + 1, ${person(`g.n * ${circle} + m.n % ${circle}`)}, m.n, hex(zeroblob(40)), hex(zeroblob(40)), ${now}, 0
      from ${numbers(size / circle)} g cross join ${numbers(messages)} m;`);
}

function importYear({ call }, now) {
  const iso = (instant) => new Date(instant).toISOString();
  const busy = Array.from({ length: 700 }, (_, index) => now + (index * DAY) / 2).map((start) => ({
    start: iso(start),
    end: iso(start + 3_600_000),
    status: 'busy',
  }));
  return call('POST', '/api/calendar/imports', { name: 'year', from: iso(now - DAY), to: iso(now + 365 * DAY), busy });
}

function insertBusyTime(db, { size, modelId }) {
  const sourceId = `'source-' || n`;
  const copy = (table, own, where) =>
    `insert into ${table} select ${copyOf(db, table, own)} from ${numbers(size)} cross join ${table} model where ${where};`;
  const ofModel = `userId = '${modelId}'`;
  db.exec(`
    ${copy('calendarSources', { id: sourceId, userId: person('n') }, ofModel)}
    ${copy('sourceTimes', { sourceId }, `sourceId = (select id from calendarSources where ${ofModel})`)}
    ${copy('busyWeeks', { userId: person('n') }, ofModel)}`);
}

/** People stand in a ring, and are friends with the hundred on each side. Their circle is among those. */
function insertManyFriends(db, { size, now }) {
  db.exec(`
    insert or ignore into friendships (userId, friendId, label, sharing, awaitsReview, createdAt)
      select ${person('a.n')}, ${person(`(a.n + b.n + ${size - FRIENDS / 2}) % ${size}`)}, 'friend', 'exact', 0, ${now}
      from ${numbers(size)} a cross join ${numbers(FRIENDS + 1)} b where b.n != ${FRIENDS / 2};`);
}

/** The server makes one of each, so that the copies are rows such as it writes itself. A plan's title names its copies. */
async function makeModels({ call }, now) {
  const at = (days) => new Date(now + days * DAY).toISOString();
  const evening = (first, last) => ({
    startDate: at(first).slice(0, 10),
    endDate: at(last).slice(0, 10),
    startTime: '19:00',
  });
  await call('POST', '/api/events', { title: 'dinner', ...evening(3, 3), capacity: COMPANY });
  await call('POST', '/api/events', { title: 'weekly', ...evening(1, 180), isRecurring: true, daysOfWeek: [2] });
  const options = [8, 9, 10].map((days) => ({ start: at(days), end: at(days + 0.1) }));
  await call('POST', '/api/polls', { title: 'poll', options });
  await call('POST', '/api/ideas', { category: 'films', title: 'A film', note: 'It is meant to be very good.' });
}

/** The next few people in the ring have accepted each dated plan, and have voted in each poll. */
function insertPlans(db, { size, now, modelId }) {
  const plan = { id: `model.title || '-' || n`, hostId: person('n') };
  const planId = `model.title || '-' || a.n`;
  const everyModel = `${numbers(size)} a cross join events model on model.hostId = '${modelId}'`;
  db.exec(`
    insert into events select ${copyOf(db, 'events', plan)} from ${everyModel};
    insert into participants (id, eventId, userId, status, plusOnes, turn, answeredAt, dates, bookedAt, clashesTold, createdAt)
      select ${planId} || '-' || b.n, ${planId}, ${person(`(a.n + b.n) % ${size}`)},
        iif(b.n > 0 and model.state = 'polling', 'invited', 'accepted'), 0, b.n, ${now}, '{}', '{}', '[]', ${now} + b.n
      from ${everyModel} cross join ${numbers(COMPANY + 1)} b;
    insert into pollOptions (id, planId, startsAt, endsAt)
      select one.id || '-' || a.n, ${planId}, one.startsAt, one.endsAt
      from ${everyModel} cross join pollOptions one on one.planId = model.id;
    insert into votes (participantId, optionId, vote)
      select participants.id, pollOptions.id, 'yes' from participants join pollOptions on planId = eventId;`);
}

function insertIdeas(db, { size, now, modelId }) {
  const idea = { id: `'idea-' || n`, authorId: person(`n % ${size}`), createdAt: `${now} - n` };
  const everyIdea = numbers(size * IDEAS_EACH);
  db.exec(`
    insert into ideas select ${copyOf(db, 'ideas', idea)} from ${everyIdea} cross join ideas model where authorId = '${modelId}';
    insert into interests (ideaId, userId, interest, createdAt)
      select 'idea-' || a.n, ${person(`(a.n + b.n) % ${size}`)}, 'want', ${now} + b.n
      from ${everyIdea} a cross join ${numbers(COMPANY + 1)} b;`);
}
