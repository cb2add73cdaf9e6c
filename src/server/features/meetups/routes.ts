import { meetups } from '#contract/meetups/meetups.ts';
import type { Context } from '#server/platform/context.ts';
import type { Router } from '#server/platform/http/router.ts';
import { accessCompany, accessRhythms } from './access.ts';
import { changeRhythm, removeRhythm } from './actions.ts';
import { presentRhythm } from './present.ts';
import { findMeetups } from './proposals.ts';

export function mountMeetups(ctx: Context, route: Router): void {
  route(meetups.list, ({ user }) => findMeetups(ctx, user));

  route(meetups.listRhythms, async ({ user }) =>
    (await accessRhythms(ctx, user)).map((standing) => presentRhythm(standing, ctx.clock.now())),
  );

  route(meetups.updateRhythm, async ({ user, params, body }) =>
    changeRhythm(ctx, await accessCompany(ctx, user, params.id), body),
  );

  route(meetups.removeRhythm, ({ user, params }) => removeRhythm(ctx, user.id, params.id));
}
