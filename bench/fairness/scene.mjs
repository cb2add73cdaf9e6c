import { idOf, numbers, personAt, populate } from '../load/population.mjs';

export const DAY = 86_400_000;
export const TODAY = Math.floor(Date.now() / DAY) * DAY;
export const iso = (instant) => new Date(instant).toISOString();
export const dateIn = (days) => iso(TODAY + days * DAY).slice(0, 10);

export const PEOPLE = 500;
export const FRIEND_IDS = Array.from({ length: PEOPLE - 1 }, (_, index) => idOf(index + 1));
export const MESSAGES = 500_000;
const SERIES = 30;
const [IDEAS, FANS] = [500, 400];

export const dailySeries = (hour) => ({
  title: 'Every day',
  startDate: dateIn(1),
  endDate: dateIn(730),
  startTime: `${`${hour % 24}`.padStart(2, '0')}:00`,
  isRecurring: true,
  daysOfWeek: [1, 2, 3, 4, 5, 6, 7],
});

export const largestPoll = () => ({
  title: 'When?',
  inviteeIds: FRIEND_IDS,
  options: Array.from({ length: 50 }, (_, day) => ({
    start: iso(TODAY + (day + 2.5) * DAY),
    end: iso(TODAY + (day + 2.6) * DAY),
  })),
});

/**
 * The heavy account has 499 friends, each with a calendar, plans and ideas. All are in its group of 500,000 messages, have
 * accepted one of its 30 daily series, and have voted on its poll of 50 options. 400 of them want each of its 500 ideas.
 */
export async function setScene(server) {
  await populate(server, PEOPLE, { hasYear: true, hasCompany: true });
  const [{ id, call }, now] = [personAt(server, 0), Date.now()];
  const write = (sql) => server.withDatabase('bientot.db', (db) => db.exec(`${sql}; pragma wal_checkpoint(truncate)`));
  write(`insert or ignore into friendships (userId, friendId, label, sharing, awaitsReview, createdAt)
    select a.id, b.id, 'friend', iif(b.rowid % 2, 'exact', 'slots'), 0, ${now} from users a, users b
    where a.id != b.id and '${id}' in (a.id, b.id) and a.id like 'person%' and b.id like 'person%'`);

  const group = await call('POST', '/api/groups', { name: 'Everyone', memberIds: FRIEND_IDS });
  for (const id of [group.id, ...FRIEND_IDS.slice(0, 100)]) await call('PUT', `/api/rhythms/${id}`, { pace: 'week' });
  const series = await call('POST', '/api/events', { ...dailySeries(0), inviteeIds: FRIEND_IDS });
  for (let hour = 1; hour < SERIES; hour++) await call('POST', '/api/events', dailySeries(hour));
  const poll = await call('POST', '/api/polls', largestPoll());
  // The population has given everyone two ideas.
  for (let count = 2; count < IDEAS; count++) await call('POST', '/api/ideas', { category: 'films', title: 'A film' });
  write(`
    insert into messages (conversationId, seq, rev, senderId, clientId, content, searchKey, createdAt, isDeleted)
      select id, seq + n + 1, rev + n + 1, '${id}', 'old-' || n, hex(zeroblob(50)), hex(zeroblob(50)), ${now}, 0
      from conversations cross join ${numbers(MESSAGES)} where id = '${group.id}';
    update conversations set seq = seq + ${MESSAGES}, rev = rev + ${MESSAGES} where id = '${group.id}';
    update participants set status = 'accepted', answeredAt = ${now} where eventId = '${series.id}';
    insert or ignore into votes select participants.id, pollOptions.id, 'yes'
      from participants join pollOptions on planId = eventId where eventId = '${poll.id}';
    insert or ignore into interests (ideaId, userId, interest, createdAt)
      select id, 'person-' || n, 'want', ${now} + n from ideas cross join ${numbers(FANS + 1)} where authorId = '${id}'`);

  const { guestUrl } = await call('PUT', `/api/events/${poll.id}/guest-link`);
  const { url: feedUrl } = await call('GET', '/api/plan-feed');
  return { id, group, series, poll, guestUrl, feedUrl };
}
