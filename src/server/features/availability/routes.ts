import { asks } from '#contract/availability/asks.ts';
import { availability } from '#contract/availability/availability.ts';
import { marks } from '#contract/availability/marks.ts';
import { routine } from '#contract/availability/routine.ts';
import { getViewAs } from '#contract/availability/view-as.ts';
import { allAs } from '#core/availability/timeline.ts';
import type { Meeting } from '#core/scheduling/suggest.ts';
import { hullOf } from '#core/time/interval.ts';
import type { Context } from '#server/platform/context.ts';
import { mapGivingWay } from '#server/platform/fairness/give-way.ts';
import { runSteps } from '#server/platform/fairness/run-steps.ts';
import type { Router } from '#server/platform/http/router.ts';
import { accessAvailabilityOf, accessEachAvailability } from './access.ts';
import { askForAvailability } from './ask-actions.ts';
import { listAskedIds } from './ask-queries.ts';
import { accessRangeMark, accessRangeMarks } from './mark-access.ts';
import { clearRange, markFreeUntil, markRange } from './mark-actions.ts';
import {
  presentAvailability,
  presentDuring,
  presentHours,
  presentIntervals,
  presentRangeMark,
  presentRota,
  presentSlot,
  presentSuggestion,
} from './present.ts';
import { removeRota, saveRota, updateHours } from './routine-actions.ts';
import { findRoutine } from './routine-queries.ts';
import { markSlot, markSlots, undoSlots } from './slot-actions.ts';
import { findTimes } from './suggestions.ts';
import { viewAs } from './view-as.ts';

export function mountAvailability(ctx: Context, route: Router): void {
  mountViews(ctx, route);
  mountMarks(ctx, route);
  mountRoutine(ctx, route);
  mountAsks(ctx, route);
}

function mountViews(ctx: Context, route: Router): void {
  route(availability.ofPerson, async ({ user, params, query }) => {
    const visible = await accessAvailabilityOf(ctx, user, params.userId, { start: query.from, end: query.to });
    return runSteps(ctx, presentAvailability(visible));
  });

  route(availability.ofEveryone, async ({ user, query }) => {
    const everyone = accessEachAvailability(ctx, user, 'everyone', { start: query.from, end: query.to });
    return { people: await mapGivingWay(ctx, everyone, presentIntervals) };
  });

  route(getViewAs, ({ user, params, query }) => viewAs(ctx, user, params.userId, { start: query.from, end: query.to }));

  route(availability.during, async ({ user, body: { userIds, times } }) => {
    const people = accessEachAvailability(ctx, user, { ifShared: userIds }, hullOf(times));
    const joined = allAs('busy', times);
    return { people: await mapGivingWay(ctx, people, (visible) => presentDuring(visible, joined)) };
  });

  route(availability.suggest, async ({ user, body }) => {
    const { times, closest, people } = await findTimes(ctx, user, body);
    const present = (time: Meeting) => presentSuggestion(time, people);
    return { suggestions: await mapGivingWay(ctx, times, present), closest: await mapGivingWay(ctx, closest, present) };
  });
}

function mountMarks(ctx: Context, route: Router): void {
  route(marks.markSlot, async ({ user, body }) => presentSlot(await markSlot(ctx, user, body)));

  // Clients written for 0.1.0, including its own page, send a note when they clear many slots. It is ignored.
  route(marks.markSlots, ({ user, body }) =>
    markSlots(ctx, user, body.status === null ? { ...body, note: null } : body),
  );

  route(marks.undoSlots, ({ user, params }) => undoSlots(ctx, user, params.undoId));

  route(marks.markRange, async ({ user, body }) => presentRangeMark(await markRange(ctx, user, body)));

  route(marks.listRanges, async ({ user }) => (await accessRangeMarks(ctx, user)).map(presentRangeMark));

  route(marks.clearRange, async ({ user, params }) => clearRange(ctx, await accessRangeMark(ctx, user, params.id)));

  route(marks.freeUntil, async ({ user, body }) => presentRangeMark(await markFreeUntil(ctx, user, body)));
}

function mountRoutine(ctx: Context, route: Router): void {
  route(routine.getHours, async ({ user }) => presentHours(await findRoutine(ctx.db, user.id)));

  route(routine.updateHours, async ({ user, body }) => presentHours(await updateHours(ctx, user, body)));

  route(routine.getRota, async ({ user }) => presentRota(await findRoutine(ctx.db, user.id)));

  route(routine.saveRota, async ({ user, body }) => presentRota(await saveRota(ctx, user, body)));

  route(routine.removeRota, ({ user }) => removeRota(ctx, user));
}

function mountAsks(ctx: Context, route: Router): void {
  const listAsked = async (userId: string) => ({ userIds: await listAskedIds(ctx.db, userId, ctx.clock.now()) });

  route(asks.listAsks, ({ user }) => listAsked(user.id));

  route(asks.ask, async ({ user, body }) => {
    await askForAvailability(ctx, user, body);
    return listAsked(user.id);
  });
}
