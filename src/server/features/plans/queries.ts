import type { Instant } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import { anyOf } from '#server/platform/db/any-of.ts';
import { groupedBy } from '#server/platform/db/by-user.ts';
import type { Database } from '#server/platform/db/engine.ts';
import { toJson } from '#server/platform/db/json.ts';
import { type Invitee, type PlanState, packEvent, packInvitee, unpackPlan } from './plan.ts';
import type { EventRow, PlanFeedRow } from './rows.ts';

async function withPeople(
  db: Database,
  events: EventRow[],
  people = db.selectFrom('participants').selectAll(),
): Promise<PlanState[]> {
  if (events.length === 0) return [];
  const rows = await people
    .where(
      'eventId',
      'in',
      events.map(({ id }) => id),
    )
    .orderBy('createdAt')
    .orderBy('id')
    .execute();
  const peopleOf = groupedBy(rows, ({ eventId }) => eventId);
  return events.map((event) => unpackPlan(event, peopleOf(event.id)));
}

export async function findPlan(
  db: Database,
  match: { id: string } | { guestToken: string },
): Promise<PlanState | undefined> {
  return (
    await withPeople(
      db,
      await db
        .selectFrom('events')
        .selectAll()
        .where((row) => row.and(match))
        .execute(),
    )
  )[0];
}

function eventsOf(db: Database, userIds: string[], range: Interval) {
  return db
    .selectFrom('events')
    .selectAll()
    .where('id', 'in', db.selectFrom('participants').select('eventId').where('userId', 'in', anyOf(userIds)))
    .where('endsAt', '>', range.start)
    .where('startsAt', '<', range.end)
    .orderBy('startsAt')
    .orderBy('id');
}

export async function listPlansOf(db: Database, userId: string, range: Interval): Promise<PlanState[]> {
  return withPeople(db, await eventsOf(db, [userId], range).execute());
}

/** Other people's answers are read only where they can take a seat from one of these. */
export async function listConfirmedPlans(db: Database, userIds: string[], range: Interval): Promise<PlanState[]> {
  const events = await eventsOf(db, userIds, range).where('state', '=', 'confirmed').execute();
  const limited = anyOf(events.flatMap(({ id, capacity }) => (capacity === null ? [] : id)));
  const people = db.selectFrom('participants').selectAll();
  return withPeople(
    db,
    events,
    people.where((row) => row.or([row('userId', 'in', anyOf(userIds)), row('eventId', 'in', limited)])),
  );
}

export function listDatedPlanEnds(db: Database, endingAfter: Instant) {
  return db
    .selectFrom('events')
    .select(['id', 'startsAt', 'endsAt'])
    .where('timing', 'is not', null)
    .where('endsAt', '>', endingAfter)
    .execute();
}

export async function listPlanIds(
  db: Database,
  match: { userId: string } | { guestKeyHash: string },
): Promise<string[]> {
  const rows = await db
    .selectFrom('participants')
    .select('eventId')
    .where((row) => row.and(match))
    .orderBy('eventId')
    .execute();
  return rows.map(({ eventId }) => eventId);
}

/** Writes only the people who changed. */
export async function savePlan(db: Database, plan: PlanState, previous: Invitee[]) {
  const event = packEvent(plan);
  await db
    .insertInto('events')
    .values(event)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(event))
    .execute();
  const changed = plan.people.filter((person) => !previous.includes(person));
  const outdatedIds = previous.filter((person) => !plan.people.includes(person)).map(({ id }) => id);
  await db.deleteFrom('participants').where('id', 'in', anyOf(outdatedIds)).execute();
  if (changed.length > 0) await db.insertInto('participants').values(changed.map(packInvitee)).execute();
}

export async function setClashesTold(db: Database, id: string, starts: Instant[]) {
  await db
    .updateTable('participants')
    .set({ clashesTold: toJson(starts) })
    .where('id', '=', id)
    .execute();
}

export async function deleteEvent(db: Database, id: string) {
  await db.deleteFrom('events').where('id', '=', id).execute();
}

/** An address that nobody has confirmed may be a stranger's. */
export function listMailable(db: Database, userIds: string[]) {
  return db
    .selectFrom('users')
    .selectAll()
    .where('id', 'in', anyOf(userIds))
    .where('isEmailConfirmed', '=', 1)
    .execute();
}

export function findFeed(db: Database, match: Partial<PlanFeedRow>) {
  return db
    .selectFrom('planFeeds')
    .selectAll()
    .where((row) => row.and(match))
    .executeTakeFirst();
}

export async function saveFeed(db: Database, feed: PlanFeedRow) {
  await db
    .insertInto('planFeeds')
    .values(feed)
    .onConflict((conflict) => conflict.column('userId').doUpdateSet(feed))
    .execute();
  return feed;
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
