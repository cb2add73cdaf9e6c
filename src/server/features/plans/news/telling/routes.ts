import { telling } from '#contract/plans/telling.ts';
import { accessHosted } from '#server/features/plans/access.ts';
import type { Context } from '#server/platform/context.ts';
import type { Router } from '#server/platform/http/router.ts';
import { showHosts } from '../hosts.ts';
import { presentTelling } from './present.ts';
import { updateTelling } from './queries.ts';

export function mountTelling(ctx: Context, route: Router): void {
  route(telling.get, async ({ user, params, query }) =>
    presentTelling(ctx, await accessHosted(ctx, user, params.id), query.people === 'all'),
  );

  // The change is named, so that a page that is out of date does not put away a later one.
  route(telling.finish, async ({ user, params, body }) => {
    const { plan } = await accessHosted(ctx, user, params.id);
    await updateTelling(ctx.db, { planId: plan.id, sequence: body.sequence }, { isDone: 1 });
    showHosts(ctx, plan);
  });
}
