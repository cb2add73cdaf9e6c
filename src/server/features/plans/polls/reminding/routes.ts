import { reminding } from '#contract/plans/reminding.ts';
import { accessHosted } from '#server/features/plans/access.ts';
import type { Context } from '#server/platform/context.ts';
import type { Router } from '#server/platform/http/router.ts';
import { remind } from './actions.ts';
import { presentReminding } from './present.ts';

export function mountReminding(ctx: Context, route: Router): void {
  route(reminding.get, async ({ user, params }) => presentReminding(ctx, await accessHosted(ctx, user, params.id)));

  route(reminding.send, async ({ user, params }) => {
    await remind(ctx, await accessHosted(ctx, user, params.id));
    return presentReminding(ctx, await accessHosted(ctx, user, params.id));
  });
}
