import type { ExpressionBuilder } from 'kysely';
import { groupBy } from '#core/group-by.ts';
import type { Answer, PlanCore } from '#core/plans/plan.ts';
import type { Outline } from '#core/plans/replies.ts';
import type { Instant } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import { anyOf } from '#server/platform/db/any-of.ts';
import { inBatches } from '#server/platform/db/batches.ts';
import { groupedBy } from '#server/platform/db/by-user.ts';
import { contains } from '#server/platform/db/contains.ts';
import type { Database } from '#server/platform/db/engine.ts';
import { fromJson } from '#server/platform/db/json.ts';
import type { Tables } from '#server/platform/db/tables.ts';
import { inWeighedBatches } from '#server/platform/db/weighed-batches.ts';
import { giveWay } from '#server/platform/fairness/give-way.ts';
import { loadPlacePolls } from './place/queries.ts';
import { type FoundRow, recallOrLoad, selectPlans, unpackParticipant, unpackPlan } from './queries.ts';
import type { ParticipantRow } from './rows.ts';

const PLANS_AT_ONCE = 50;
const PARTICIPANTS_AT_ONCE = 1000;

/** An outline needs only a guest's name. */
const UNREAD_GUEST = { keyHashes: [], linkSeeds: [], isAnsweredByHost: false };

/** Whether a participant has given this answer to the plan or to any of its dates. */
const hasAnswered = (row: ExpressionBuilder<Tables, 'participants'>, status: Answer['status']) =>
  row.or([
    row('status', '=', status),
    ...(['dates', 'earlier'] as const).map((column) => contains(row.ref(column), `"${status}"`)),
  ]);

/** For each of these plans, how many have answered it, or have voted if it has no date. */
async function countAnswered(db: Database, ids: string[]) {
  const counts = await db
    .selectFrom('participants')
    .innerJoin('events', 'events.id', 'eventId')
    .select(['eventId', db.fn.countAll<number>().as('count')])
    .where('eventId', 'in', anyOf(ids))
    .where(({ and, or, eb, exists, selectFrom }) => {
      const votes = selectFrom('votes').select('vote').whereRef('participantId', '=', 'participants.id');
      const hasVoted = and([eb('timing', 'is', null), or([exists(votes), eb('painted', 'is not', null)])]);
      return or([and([eb('timing', 'is not', null), eb('status', '!=', 'invited')]), hasVoted]);
    })
    .groupBy('eventId')
    .execute();
  return new Map(counts.map(({ eventId, count }) => [eventId, count]));
}

/**
 * A plan's outline holds only the participants who decide who has a seat, and the one person who asks. The others can
 * be hundreds in each of hundreds of plans. An outline is never remembered, and must never be saved.
 */
async function loadOutlines(db: Database, rows: FoundRow[], userId = ''): Promise<Outline[]> {
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const found = await db
    .selectFrom('participants')
    .leftJoin('guests', 'participantId', 'id')
    .selectAll('participants')
    .select('name')
    .where('eventId', 'in', anyOf(ids))
    .where((row) => row.or([row('userId', '=', userId), hasAnswered(row, 'accepted')]))
    .execute();
  const ownIds = found.filter((row) => row.userId === userId).map(({ id }) => id);
  const votes = await db.selectFrom('votes').selectAll().where('participantId', 'in', anyOf(ownIds)).execute();
  const votesOf = groupedBy(votes, ({ participantId }) => participantId);
  const participantsOf = groupedBy(found, ({ eventId }) => eventId);
  const toParticipant = (row: (typeof found)[number]) =>
    unpackParticipant(row, votesOf(row.id), row.userId ? null : { ...UNREAD_GUEST, name: row.name ?? '' });
  const placePollOf = await loadPlacePolls(db, rows, userId);
  // An outline that is read for nobody only settles who has a seat, and needs no count.
  const answered = userId ? await countAnswered(db, ids) : undefined;
  return rows.map((row) => ({
    ...unpackPlan(row, participantsOf(row.id).map(toParticipant), placePollOf(row)),
    replies: answered && { asked: row.participantCount ?? 0, answered: answered.get(row.id) ?? 0 },
  }));
}

/** Reads a few outlines at a time, and lets other requests run in between. A plan that is remembered comes whole. */
async function* readOutlines(db: Database, ids: string[], userId?: string) {
  for (const someIds of inBatches(ids, PLANS_AT_ONCE)) {
    const rows = await selectPlans(db).where('id', 'in', someIds).orderBy('startsAt').orderBy('id').execute();
    for (const batch of inWeighedBatches(rows, (row) => row.participantCount ?? 0, PARTICIPANTS_AT_ONCE)) {
      await giveWay({ db });
      for (const plan of await recallOrLoad(batch, (rows) => loadOutlines(db, rows, userId))) {
        await giveWay({ db });
        yield plan;
      }
    }
  }
}

const selectPlansIn = (db: Database, range: Interval) =>
  db.selectFrom('events').where('endsAt', '>', range.start).where('startsAt', '<', range.end);

/** A person's plans that overlap `range`, by their start. */
export async function* eachOutlineOf(db: Database, userId: string, range: Interval) {
  const rows = await selectPlansIn(db, range)
    .select('id')
    .where('id', 'in', db.selectFrom('participants').select('eventId').where('userId', '=', userId))
    .orderBy('startsAt')
    .orderBy('id')
    .execute();
  const ids = rows.map(({ id }) => id);
  yield* readOutlines(db, ids, userId);
}

/** The first turn, which is the host's, always has a seat. */
const mayBeWaiting = ({ turn, dates, earlier }: ParticipantRow) =>
  turn > 0 || fromJson(earlier).length > 0 || Object.keys(fromJson(dates)).length > 0;

/**
 * For each of these people, the confirmed plans in `range` that they may come to, with their place in each. A plan
 * comes with no participants, unless it has a capacity and others may have taken the seat of one of these people.
 */
export async function listBookings(db: Database, userIds: string[], range: Interval) {
  const theirPlaces = db
    .selectFrom('participants')
    .where('userId', 'in', anyOf(userIds))
    .where((row) => row.or([hasAnswered(row, 'accepted'), hasAnswered(row, 'maybe')]));
  const rows = await selectPlansIn(db, range)
    .select(['id', 'timeZone', 'timing', 'exceptions', 'past', 'capacity'])
    .where('state', '=', 'confirmed')
    .where('id', 'in', theirPlaces.select('eventId'))
    .execute();
  if (rows.length === 0) return () => [];
  const places = await theirPlaces
    .selectAll()
    .where('eventId', 'in', anyOf(rows.map(({ id }) => id)))
    .execute();
  const placesIn = groupedBy(places, ({ eventId }) => eventId);
  const plans = new Map<string, PlanCore>();
  for (const { id, timeZone, timing, exceptions, past, capacity } of rows) {
    const when = { timeZone, timing: timing && fromJson(timing), exceptions: fromJson(exceptions) };
    plans.set(id, { state: 'confirmed', capacity, participants: [], past: past && fromJson(past), ...when });
  }
  const contested = rows.filter(
    ({ id, capacity, past }) => (capacity !== null || past !== null) && placesIn(id).some(mayBeWaiting),
  );
  const contestedIds = contested.map(({ id }) => id);
  for await (const plan of readOutlines(db, contestedIds)) plans.set(plan.id, plan);

  const placesByUser = groupBy(places, ({ userId }) => userId);
  return (userId: string) =>
    (placesByUser.get(userId) ?? []).flatMap((row) => {
      const plan = plans.get(row.eventId);
      return plan ? { planId: row.eventId, plan, participant: unpackParticipant(row) } : [];
    });
}

/** The timing of each plan that this person hosts and that is not over. A poll has none. */
export async function listHostedTimings(db: Database, hostId: string, now: Instant) {
  const rows = await selectPlansIn(db, { start: now, end: Number.MAX_SAFE_INTEGER })
    .select('timing')
    .where('hostId', '=', hostId)
    .execute();
  return rows.map(({ timing }) => timing && fromJson(timing));
}

export async function isInAnyPlan(db: Database, userId: string): Promise<boolean> {
  const place = db.selectFrom('participants').select('id').where('userId', '=', userId).limit(1);
  return (await place.executeTakeFirst()) !== undefined;
}
