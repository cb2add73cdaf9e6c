import { randomUUID } from 'node:crypto';
import { compareParticipants, type Participant, type PlanState } from '#core/plans/plan.ts';
import { bareOf } from '#core/questions/ballots.ts';
import type { Context } from '#server/platform/context.ts';
import { upsertInto } from '#server/platform/db/by-key.ts';
import type { Database } from '#server/platform/db/engine.ts';
import { toFlag } from '#server/platform/db/flag.ts';
import { toJson } from '#server/platform/db/json.ts';
import { afterCommit } from '#server/platform/db/transaction.ts';
import { forget, remember } from './memo.ts';
import { savePlaceBallots } from './place/queries.ts';
import type { ParticipantRow, PlanRow } from './rows.ts';

type Changed = ReturnType<typeof compareParticipants>['changed'];

const savePlanRow = upsertInto('events', ['id']);
const saveParticipants = upsertInto('participants', ['id']);
const saveGuest = upsertInto('guests', ['participantId']);
const saveVoteRows = upsertInto('votes', ['participantId', 'optionId']);

const idsOf = (some: { id: string }[]) => some.map(({ id }) => id);

/** Writes only the rows that differ between the two states, in place. The caller must hold the plan's lock. */
export async function savePlan(ctx: Context, before: PlanState, after: PlanState): Promise<PlanState> {
  const { db } = ctx;
  const saved = { ...after, revision: randomUUID() };
  await savePlanRow(db, packPlan(saved));
  const { changed, gone } = compareParticipants(before, after);
  if (gone.length > 0) await db.deleteFrom('participants').where('id', 'in', idsOf(gone)).execute();
  const rows = changed.map(({ is }) => packParticipant(after.id, is));
  await saveParticipants(db, rows);
  await saveOptions(db, before, after);
  await saveGuests(db, changed);
  await saveVotes(db, changed, idsOf(after.options));
  await savePlaceBallots(db, before, after);
  afterCommit(ctx, () => forget(before));
  return remember(saved);
}

export async function deletePlanRows(ctx: Context, plan: PlanState): Promise<void> {
  await ctx.db.deleteFrom('events').where('id', '=', plan.id).execute();
  forget(plan);
}

function packPlan({
  timing,
  grid,
  exceptions,
  items,
  span,
  options: _,
  participants: __,
  ...plan
}: PlanState): PlanRow {
  const packed = { timing: timing && toJson(timing), exceptions: toJson(exceptions), items: toJson(items) };
  const flags = { hidesAnswers: toFlag(plan.hidesAnswers), awaitsAnswers: toFlag(plan.awaitsAnswers) };
  return {
    ...plan,
    ...packed,
    grid: grid && toJson(grid),
    placePoll: plan.placePoll && toJson(bareOf(plan.placePoll)),
    ...flags,
    past: plan.past && toJson(plan.past),
    startsAt: span.start,
    endsAt: span.end,
  };
}

function packParticipant(planId: string, { guest: _, votes: __, ...one }: Participant): ParticipantRow {
  const packed = { dates: toJson(one.dates), bookedAt: toJson(one.bookedAt), clashesTold: toJson(one.clashesTold) };
  const following = { followsCalendar: toFlag(one.followsCalendar), calendarVotes: toJson(one.calendarVotes) };
  return {
    ...one,
    ...packed,
    ...following,
    keptFrom: toJson(one.keptFrom),
    earlier: toJson(one.earlier),
    isCoHost: toFlag(one.isCoHost),
    eventId: planId,
  };
}

async function saveOptions(db: Database, before: PlanState, after: PlanState) {
  const removed = before.options.filter((option) => !after.options.includes(option));
  const added = after.options.filter((option) => !before.options.includes(option));
  const rows = added.map(({ start, end, ...option }) => ({
    ...option,
    planId: after.id,
    startsAt: start,
    endsAt: end,
  }));
  if (removed.length > 0) await db.deleteFrom('pollOptions').where('id', 'in', idsOf(removed)).execute();
  if (rows.length > 0) await db.insertInto('pollOptions').values(rows).execute();
}

async function saveGuests(db: Database, changed: Changed) {
  for (const { id, guest } of changed.flatMap(({ was, is }) => ((was?.guest ?? null) === is.guest ? [] : is))) {
    await db.deleteFrom('guestKeys').where('participantId', '=', id).execute();
    if (!guest) {
      await db.deleteFrom('guests').where('participantId', '=', id).execute();
      continue;
    }
    const packed = { linkSeeds: toJson(guest.linkSeeds), isAnsweredByHost: toFlag(guest.isAnsweredByHost) };
    await saveGuest(db, { ...packed, name: guest.name, participantId: id });
    const keys = guest.keyHashes.map((keyHash, position) => ({ participantId: id, keyHash, position }));
    if (keys.length > 0) await db.insertInto('guestKeys').values(keys).execute();
  }
}

/** The votes on an option that was removed have already gone with its row. */
async function saveVotes(db: Database, changed: Changed, optionIds: string[]) {
  for (const { was, is } of changed) {
    const differing = optionIds.filter((optionId) => was?.votes[optionId] !== is.votes[optionId]);
    const withdrawn = differing.filter((optionId) => !is.votes[optionId]);
    const cast = Object.entries(is.votes).filter(([optionId]) => differing.includes(optionId));
    if (withdrawn.length > 0)
      await db.deleteFrom('votes').where('participantId', '=', is.id).where('optionId', 'in', withdrawn).execute();
    const rows = cast.map(([optionId, vote]) => ({ participantId: is.id, optionId, vote }));
    await saveVoteRows(db, rows);
  }
}
