import { grids } from '#contract/plans/grid.ts';
import type { Context } from '#server/platform/context.ts';
import type { Router } from '#server/platform/http/router.ts';
import { accessAsGuest, accessPlan } from '../access.ts';
import { GUEST_COOKIE } from '../guests/actions.ts';
import { presentPlan } from '../present.ts';
import { paint } from './actions.ts';
import { presentBestTimes } from './present.ts';

export function mountGrids(ctx: Context, route: Router): void {
  route(grids.paint, async ({ user, params: { id }, query, body }) => {
    await paint(ctx, await accessPlan(ctx, user, id), body);
    return presentPlan(ctx, await accessPlan(ctx, user, id), query);
  });

  route(grids.bestTimes, async ({ user, params, query }) =>
    presentBestTimes(ctx, await accessPlan(ctx, user, params.id), query),
  );

  route(grids.bestTimesForGuest, async ({ params, query, reply }) =>
    presentBestTimes(ctx, await accessAsGuest(ctx, params.token, reply.request.cookies[GUEST_COOKIE]), query),
  );
}
