import type { PlanState } from '#core/plans/plan.ts';
import { type Ballot, compareBallots, withBallots } from '#core/questions/ballots.ts';
import { anyOf } from '#server/platform/db/any-of.ts';
import { deleteBy, upsertInto } from '#server/platform/db/by-key.ts';
import { groupedBy } from '#server/platform/db/by-user.ts';
import type { Database } from '#server/platform/db/engine.ts';
import { fromJson, toJson } from '#server/platform/db/json.ts';
import type { PlanRow } from '../rows.ts';

const saveBallots = upsertInto('placeBallots', ['participantId']);
const deleteBallots = deleteBy('placeBallots', 'participantId');

/** Gives each plan's question on its place. With `userId`, it holds only that person's ballot, as an outline needs. */
export async function loadPlacePolls(db: Database, rows: PlanRow[], userId?: string) {
  const ids = rows.filter(({ placePoll }) => placePoll).map(({ id }) => id);
  const ballots = db
    .selectFrom('placeBallots')
    .innerJoin('participants', 'participants.id', 'participantId')
    .select(['eventId', 'participantId', 'picks', 'added'])
    .where('eventId', 'in', anyOf(ids))
    .$if(userId !== undefined, (all) => all.where('userId', '=', userId ?? ''));
  const ballotsOf = groupedBy(ids.length > 0 ? await ballots.execute() : [], ({ eventId }) => eventId);
  return ({ id, placePoll }: PlanRow): PlanState['placePoll'] =>
    placePoll &&
    withBallots(
      fromJson(placePoll),
      ballotsOf(id).map((row): [string, Ballot] => [
        row.participantId,
        { picks: fromJson(row.picks), added: fromJson(row.added) },
      ]),
    );
}

export async function savePlaceBallots(db: Database, before: PlanState, after: PlanState): Promise<void> {
  if (before.placePoll === after.placePoll) return;
  const { changed, goneIds } = compareBallots(before.placePoll, after.placePoll);
  if (goneIds.length > 0) await deleteBallots(db, { participantId: goneIds });
  await saveBallots(
    db,
    changed.map(([participantId, { picks, added }]) => ({ participantId, picks: toJson(picks), added: toJson(added) })),
  );
}
