import { planPhotos } from '#contract/plans/photos.ts';
import { photoTimesOf } from '#core/plans/photo-times.ts';
import { HOUR } from '#core/time/instant.ts';
import { accessPlanPhotos } from '#server/features/chat/photo-access.ts';
import { presentPage } from '#server/features/chat/present.ts';
import type { Context } from '#server/platform/context.ts';
import type { Router } from '#server/platform/http/router.ts';
import { accessPlan } from '../access.ts';
import { openChat } from './chat.ts';

/** Photos still have to be captioned and uploaded after their chat is opened. */
const TIME_TO_SEND = HOUR;

export function mountPlanPhotos(ctx: Context, route: Router): void {
  route(planPhotos.list, async ({ user, params, query }) => {
    const { plan } = await accessPlan(ctx, user, params.id);
    return presentPage(await accessPlanPhotos(ctx, user, plan, photoTimesOf(plan, ctx.clock.now(), query.date)));
  });

  route(planPhotos.openChat, async ({ user, params }) => {
    const mine = await accessPlan(ctx, user, params.id);
    const now = ctx.clock.now();
    const isRecent = photoTimesOf(mine.plan, now).posted.some(({ end }) => end > now + TIME_TO_SEND);
    return { conversationId: await openChat(ctx, mine, { needsOwnChat: !isRecent }) };
  });
}
