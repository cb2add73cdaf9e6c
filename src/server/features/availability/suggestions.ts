import type { availability } from '#contract/availability/availability.ts';
import type { Body } from '#contract/route.ts';
import { yearAhead } from '#core/availability/horizon.ts';
import { START_STEP } from '#core/scheduling/candidates.ts';
import { coarsen } from '#core/scheduling/coarsen.ts';
import { isWhole, lengthOfPart } from '#core/scheduling/kinds-of-time.ts';
import { withUnknownNightsOff } from '#core/scheduling/nights.ts';
import { closestTimes, suggestTimes } from '#core/scheduling/suggest.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import { DAY, MINUTE, roundUp } from '#core/time/instant.ts';
import { accessConversation } from '#server/features/groups/access.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { mapGivingWay } from '#server/platform/fairness/give-way.ts';
import { runSteps } from '#server/platform/fairness/run-steps.ts';
import { accessEachAvailability } from './access.ts';

export async function findTimes(ctx: Context, asker: UserRow, question: Body<typeof availability.suggest>) {
  const { from, to, kind, conversationId } = question;
  const required = new Set([asker.id, ...question.userIds]);
  const everyone = new Set([...required, ...(question.optionalUserIds ?? [])]);
  const among = conversationId ? await accessConversation(ctx, asker, conversationId) : undefined;
  const whole = { start: from, end: to };
  const length = lengthOfPart(kind, question.minutes * MINUTE);
  const visible = accessEachAvailability(ctx, asker, [...everyone], whole, among);
  const seen = await mapGivingWay(ctx, visible, ({ userId, intervals, timeZone, isKnown }) => ({
    userId,
    // Coarsening would merge a shift into the night around it, and a whole weekend must tell the two apart.
    intervals: isWhole(kind) ? intervals : coarsen(intervals, length),
    knownZone: isKnown || userId === asker.id ? timeZone : undefined,
  }));
  const zonesToldElsewhere = await findZones(
    ctx,
    asker,
    seen.flatMap(({ userId, knownZone }) => (knownZone ? [] : userId)),
  );
  const people = await mapGivingWay(ctx, seen, ({ userId, intervals, knownZone = zonesToldElsewhere.get(userId) }) => {
    const timeZone = knownZone ?? asker.timeZone;
    const zone = ianaZone(timeZone);
    return {
      userId,
      timeZone,
      zone,
      intervals: knownZone ? withUnknownNightsOff(intervals, zone, whole) : intervals,
      isRequired: required.has(userId),
    };
  });

  const range = { start: Math.max(from, roundUp(ctx.clock.now(), START_STEP)), end: to };
  const asked = { range, kind, length, zone: ianaZone(asker.timeZone) };
  const times = await runSteps(ctx, suggestTimes(people, asked));
  return { people, times, closest: times.length === 0 ? await runSteps(ctx, closestTimes(people, asked)) : [] };
}

/**
 * Finds the zones that the asker is allowed to know. Someone who has only a rota shows nothing on their days off, not
 * even their zone, but the asker could learn it from any other day of the year.
 */
async function findZones(ctx: Context, asker: UserRow, userIds: string[]): Promise<Map<string, string>> {
  const zones = new Map<string, string>();
  const year = yearAhead(ianaZone(asker.timeZone), ctx.clock.now());
  // Try ten days first. Most rotas have a shift in them, which saves computing the whole year.
  for (const range of [{ start: year.start, end: year.start + 10 * DAY }, year]) {
    const ifShared = userIds.filter((id) => !zones.has(id));
    if (ifShared.length === 0) break;
    for await (const { userId, timeZone, isKnown } of accessEachAvailability(ctx, asker, { ifShared }, range)) {
      if (isKnown) zones.set(userId, timeZone);
    }
  }
  return zones;
}
