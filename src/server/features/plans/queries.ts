import { optionTimeOf, wholeDaysIn } from '#core/plans/options.ts';
import { byArrival, type Guest, type Participant, type PlanState, type Vote } from '#core/plans/plan.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import type { Instant } from '#core/time/instant.ts';
import { groupedBy } from '#server/platform/db/by-user.ts';
import type { Database } from '#server/platform/db/engine.ts';
import { fromJson } from '#server/platform/db/json.ts';
import { keyOf, recall, remember } from './memo.ts';
import { loadPlacePolls } from './place/queries.ts';
import type { GuestRow, ParticipantRow, PlanRow } from './rows.ts';

export type FoundRow = PlanRow & { participantCount: number | null };

export function selectPlans(db: Database) {
  return db
    .selectFrom('events')
    .selectAll()
    .select(({ selectFrom }) =>
      selectFrom('participants')
        .select(db.fn.countAll<number>().as('count'))
        .whereRef('eventId', '=', 'events.id')
        .as('participantCount'),
    );
}

export function unpackPlan(
  row: FoundRow,
  participants: Participant[],
  placePoll: PlanState['placePoll'],
  options: PlanState['options'] = [],
): PlanState {
  const { startsAt, endsAt, timing, grid, exceptions, items, participantCount: _, ...plan } = row;
  const unpacked = { timing: timing && fromJson(timing), exceptions: fromJson(exceptions), items: fromJson(items) };
  return {
    ...plan,
    ...unpacked,
    past: row.past && fromJson(row.past),
    grid: grid && fromJson(grid),
    placePoll,
    hidesAnswers: plan.hidesAnswers === 1,
    awaitsAnswers: plan.awaitsAnswers === 1,
    span: { start: startsAt, end: endsAt },
    options,
    participants: participants.sort(byArrival),
  };
}

/** The fields are listed, because spreading a row takes ten times as long and a plan has hundreds of them. */
export function unpackParticipant(
  row: ParticipantRow,
  votes: { optionId: string; vote: Vote }[] = [],
  guest: Participant['guest'] = null,
): Participant {
  return {
    id: row.id,
    userId: row.userId,
    guest,
    isCoHost: row.isCoHost === 1,
    status: row.status,
    plusOnes: row.plusOnes,
    turn: row.turn,
    answeredAt: row.answeredAt,
    dates: fromJson(row.dates),
    earlier: fromJson(row.earlier),
    votes: Object.fromEntries(votes.map(({ optionId, vote }) => [optionId, vote])),
    painted: row.painted,
    followsCalendar: row.followsCalendar === 1,
    calendarVotes: fromJson(row.calendarVotes),
    bookedAt: fromJson(row.bookedAt),
    keptFrom: fromJson(row.keptFrom),
    clashesTold: fromJson(row.clashesTold),
    createdAt: row.createdAt,
  };
}

function unpackGuest({ name, linkSeeds, isAnsweredByHost }: GuestRow, keys: { keyHash: string }[]): Guest {
  const keyHashes = keys.map(({ keyHash }) => keyHash);
  return { name, keyHashes, linkSeeds: fromJson(linkSeeds), isAnsweredByHost: isAnsweredByHost === 1 };
}

/** Reads the participants, guests, options and votes of these plans, in a few queries however many plans there are. */
async function loadPlans(db: Database, rows: FoundRow[]): Promise<PlanState[]> {
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const inPlans = db.selectFrom('participants').where('eventId', 'in', ids);
  const found = await inPlans.selectAll().execute();
  const guests = await db.selectFrom('guests').selectAll().where('participantId', 'in', inPlans.select('id')).execute();
  const keys = await db
    .selectFrom('guestKeys')
    .selectAll()
    .where('participantId', 'in', inPlans.select('id'))
    .orderBy('position')
    .execute();
  const votes = await db.selectFrom('votes').selectAll().where('participantId', 'in', inPlans.select('id')).execute();
  const options = await db
    .selectFrom('pollOptions')
    .selectAll()
    .where('planId', 'in', ids)
    .orderBy('startsAt')
    .orderBy('endsAt')
    .execute();
  const placePollOf = await loadPlacePolls(db, rows);
  const keysOf = groupedBy(keys, ({ participantId }) => participantId);
  const guestOf = new Map(guests.map((row) => [row.participantId, unpackGuest(row, keysOf(row.participantId))]));
  const votesOf = groupedBy(votes, ({ participantId }) => participantId);
  const participantsOf = groupedBy(found, ({ eventId }) => eventId);
  const optionsOf = groupedBy(options, ({ planId }) => planId);
  const toParticipant = (row: ParticipantRow) => unpackParticipant(row, votesOf(row.id), guestOf.get(row.id));
  return rows.map((row) => {
    // Whole days are placed by today's zone rules, which may differ from those under which they were stored.
    const times = optionsOf(row.id).map(({ id, startsAt: start, endsAt: end, firstDate, lastDate }) => {
      const zone = ianaZone(row.timeZone);
      return {
        id,
        ...(firstDate && lastDate ? wholeDaysIn(zone, firstDate, lastDate) : optionTimeOf(zone, { start, end })),
      };
    });
    return remember(unpackPlan(row, participantsOf(row.id).map(toParticipant), placePollOf(row), times));
  });
}

/** The count is compared too, as deleting an account also deletes its place in a plan that it was invited to meanwhile. */
function recallPlan(row: FoundRow): PlanState | undefined {
  const plan = recall(row);
  return plan?.participants.length === row.participantCount ? plan : undefined;
}

export async function recallOrLoad(rows: FoundRow[], load: (rows: FoundRow[]) => Promise<PlanState[]>) {
  const known = rows.map(recallPlan);
  const loaded = await load(rows.filter((_, index) => !known[index]));
  return known.flatMap((plan) => plan ?? loaded.shift() ?? []);
}

/** Loads that are under way, by revision. After a change on another node, all the plan's watchers share one load. */
const loading = new Map<string, Promise<PlanState[]>>();

export async function findPlan(db: Database, match: { id: string } | { guestToken: string }) {
  const row = await selectPlans(db)
    .where((row) => row.and(match))
    .executeTakeFirst();
  if (!row) return undefined;
  const read = () => recallOrLoad([row], (rows) => loadPlans(db, rows));
  // A transaction loads for itself: on SQLite, it holds the one connection that another load may be waiting for.
  if (db.isTransaction) return (await read())[0];
  const key = keyOf(row);
  const load = loading.get(key) ?? read().finally(() => loading.delete(key));
  loading.set(key, load);
  return (await load)[0];
}

export const findHost = (db: Database, id: string) =>
  db.selectFrom('events').select('hostId as userId').where('id', '=', id).executeTakeFirst();

export function listDatedPlans(db: Database, endingAfter: Instant) {
  return db
    .selectFrom('events')
    .select(['id', 'startsAt', 'endsAt'])
    .where('timing', 'is not', null)
    .where('endsAt', '>', endingAfter)
    .execute();
}

export async function listPlanIds(db: Database, match: { userId: string }): Promise<string[]> {
  const rows = await db
    .selectFrom('participants')
    .select('eventId')
    .where((row) => row.and(match))
    .orderBy('eventId')
    .execute();
  return rows.map(({ eventId }) => eventId);
}

/** The plans in which this browser is a guest, with its name in each. The latest comes last. */
export function listGuestPlaces(db: Database, keyHash: string) {
  return db
    .selectFrom('guestKeys')
    .innerJoin('guests', 'guests.participantId', 'guestKeys.participantId')
    .innerJoin('participants', 'participants.id', 'guestKeys.participantId')
    .select(['eventId', 'name'])
    .where('keyHash', '=', keyHash)
    .orderBy('createdAt')
    .execute();
}

export function listPlansFromIdeas(db: Database, userId: string) {
  return db
    .selectFrom('events')
    .innerJoin('participants', 'eventId', 'events.id')
    .select(['events.id', 'ideaId', 'state', 'endsAt'])
    .where('userId', '=', userId)
    .where('ideaId', 'is not', null)
    .where('state', '!=', 'cancelled')
    .orderBy('events.createdAt', 'desc')
    .execute();
}
