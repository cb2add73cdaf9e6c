import { byArrival, type Participant, type PlanState } from '#core/plans/plan.ts';
import type { Instant } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import { anyOf } from '#server/platform/db/any-of.ts';
import { groupedBy } from '#server/platform/db/by-user.ts';
import type { Database } from '#server/platform/db/engine.ts';
import { fromJson } from '#server/platform/db/json.ts';
import { keyOf, recall, remember } from './memo.ts';
import type { ParticipantRow, PlanRow } from './rows.ts';

type FoundRow = PlanRow & { participantCount: number | null };

function selectPlans(db: Database) {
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

function unpackPlan(row: FoundRow, participants: Participant[], options: PlanState['options'] = []): PlanState {
  const { startsAt, endsAt, timing, exceptions, items, participantCount: _, ...plan } = row;
  const unpacked = { timing: timing && fromJson(timing), exceptions: fromJson(exceptions), items: fromJson(items) };
  return {
    ...plan,
    ...unpacked,
    span: { start: startsAt, end: endsAt },
    options,
    participants: participants.sort(byArrival),
  };
}

function unpackParticipant({ eventId: _, dates, bookedAt, clashesTold, ...row }: ParticipantRow): Participant {
  const unpacked = { dates: fromJson(dates), bookedAt: fromJson(bookedAt), clashesTold: fromJson(clashesTold) };
  return { ...row, ...unpacked, guest: null, votes: {} };
}

/** Reads the participants, guests, options and votes of these plans, in four queries however many plans there are. */
async function loadPlans(db: Database, rows: FoundRow[]): Promise<PlanState[]> {
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const inPlans = db.selectFrom('participants').where('eventId', 'in', ids);
  const found = await inPlans.selectAll().execute();
  const guests = await db.selectFrom('guests').selectAll().where('participantId', 'in', inPlans.select('id')).execute();
  const votes = await db.selectFrom('votes').selectAll().where('participantId', 'in', inPlans.select('id')).execute();
  const options = await db
    .selectFrom('pollOptions')
    .selectAll()
    .where('planId', 'in', ids)
    .orderBy('startsAt')
    .orderBy('endsAt')
    .execute();
  const guestOf = new Map(guests.map(({ participantId, ...guest }) => [participantId, guest]));
  const votesOf = groupedBy(votes, ({ participantId }) => participantId);
  const participantsOf = groupedBy(found, ({ eventId }) => eventId);
  const optionsOf = groupedBy(options, ({ planId }) => planId);
  const toParticipant = (row: ParticipantRow) => ({
    ...unpackParticipant(row),
    guest: guestOf.get(row.id) ?? null,
    votes: Object.fromEntries(votesOf(row.id).map(({ optionId, vote }) => [optionId, vote])),
  });
  return rows.map((row) => {
    const times = optionsOf(row.id).map(({ id, startsAt, endsAt }) => ({ id, start: startsAt, end: endsAt }));
    return remember(unpackPlan(row, participantsOf(row.id).map(toParticipant), times));
  });
}

/** The count is compared too, as deleting an account also deletes its place in a plan that it was invited to meanwhile. */
function recallPlan(row: FoundRow): PlanState | undefined {
  const plan = recall(row);
  return plan?.participants.length === row.participantCount ? plan : undefined;
}

async function wholePlansOf(db: Database, rows: FoundRow[]): Promise<PlanState[]> {
  const known = rows.map(recallPlan);
  const loaded = await loadPlans(
    db,
    rows.filter((_, index) => !known[index]),
  );
  return known.flatMap((plan) => plan ?? loaded.shift() ?? []);
}

/** Loads that are under way, by revision. After a change on another node, all the plan's watchers share one load. */
const loading = new Map<string, Promise<PlanState[]>>();

export async function findPlan(db: Database, match: { id: string } | { guestToken: string }) {
  const row = await selectPlans(db)
    .where((row) => row.and(match))
    .executeTakeFirst();
  if (!row) return undefined;
  // A transaction loads for itself: on SQLite, it holds the one connection that another load may be waiting for.
  if (db.isTransaction) return (await wholePlansOf(db, [row]))[0];
  const key = keyOf(row);
  const load = loading.get(key) ?? wholePlansOf(db, [row]).finally(() => loading.delete(key));
  loading.set(key, load);
  return (await load)[0];
}

function selectPlansOf(db: Database, userIds: string[], range: Interval) {
  return selectPlans(db)
    .where('id', 'in', db.selectFrom('participants').select('eventId').where('userId', 'in', anyOf(userIds)))
    .where('endsAt', '>', range.start)
    .where('startsAt', '<', range.end)
    .orderBy('startsAt')
    .orderBy('id');
}

export async function listPlansOf(db: Database, userId: string, range: Interval): Promise<PlanState[]> {
  return wholePlansOf(db, await selectPlansOf(db, [userId], range).execute());
}

/** In a plan without a capacity, nobody else's answer affects these people, so it comes with only their own places. */
export async function listConfirmedPlans(db: Database, userIds: string[], range: Interval): Promise<PlanState[]> {
  const rows = await selectPlansOf(db, userIds, range).where('state', '=', 'confirmed').execute();
  if (rows.length === 0) return [];
  const unlimited = rows.filter(({ capacity }) => capacity === null);
  const places = await db
    .selectFrom('participants')
    .selectAll()
    .where('userId', 'in', anyOf(userIds))
    .where('eventId', 'in', anyOf(unlimited.map(({ id }) => id)))
    .execute();
  const placesIn = groupedBy(places, ({ eventId }) => eventId);
  const limited = await wholePlansOf(
    db,
    rows.filter(({ capacity }) => capacity !== null),
  );
  return [...limited, ...unlimited.map((row) => unpackPlan(row, placesIn(row.id).map(unpackParticipant)))];
}

export function listDatedPlans(db: Database, endingAfter: Instant) {
  return db
    .selectFrom('events')
    .select(['id', 'startsAt', 'endsAt'])
    .where('timing', 'is not', null)
    .where('endsAt', '>', endingAfter)
    .execute();
}

export async function listPlanIds(db: Database, match: { userId: string } | { keyHash: string }): Promise<string[]> {
  const rows = await db
    .selectFrom('participants')
    .leftJoin('guests', 'participantId', 'id')
    .select('eventId')
    .where((row) => row.and(match))
    .orderBy('eventId')
    .execute();
  return rows.map(({ eventId }) => eventId);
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
