import type { FastifyReply } from 'fastify';
import { guests } from '#contract/plans/guests.ts';
import type { Context } from '#server/platform/context.ts';
import type { Router } from '#server/platform/http/router.ts';
import { accessAsGuest, accessLinked, accessPlan, type GuestVisit } from './access.ts';
import { joinPlan } from './answer-actions.ts';
import {
  addOptionAsGuest,
  answerAsGuest,
  claimAsGuest,
  ensureGuestKey,
  guestKeyOf,
  rememberGuest,
  withdrawAsGuest,
} from './guest-actions.ts';
import { presentDownload } from './icalendar.ts';
import { guestUrlOf, presentPlan, presentToGuest } from './present.ts';

export function mountGuests(ctx: Context, route: Router): void {
  async function visiting(
    { params, reply }: { params: { token: string }; reply: FastifyReply },
    act: (visit: GuestVisit) => Promise<unknown>,
  ) {
    await act(await accessAsGuest(ctx, params.token, guestKeyOf(reply)));
    return presentToGuest(ctx, await accessAsGuest(ctx, params.token, guestKeyOf(reply)));
  }

  route(guests.get, async ({ params, query, reply }) =>
    presentToGuest(ctx, await accessAsGuest(ctx, params.token, guestKeyOf(reply)), query.date),
  );

  route(guests.answer, async ({ params, body, reply }) => {
    const key = ensureGuestKey(ctx, reply, params.token, body.clientId);
    await answerAsGuest(ctx, await accessAsGuest(ctx, params.token, key), body);
    rememberGuest(ctx, reply, key);
    return presentToGuest(ctx, await accessAsGuest(ctx, params.token, key), body.date);
  });

  route(guests.withdraw, (call) => visiting(call, (visit) => withdrawAsGuest(ctx, visit)));

  route(guests.addOption, (call) => visiting(call, (visit) => addOptionAsGuest(ctx, visit, call.body)));

  route(guests.claimItem, (call) =>
    visiting(call, (visit) => claimAsGuest(ctx, visit, call.params.itemId, call.body.isClaimed)),
  );

  route(guests.download, async ({ params }) => {
    const { plan } = await accessAsGuest(ctx, params.token);
    return presentDownload(ctx, plan, guestUrlOf(ctx, plan) ?? undefined);
  });

  route(guests.join, async ({ user, params }) =>
    presentPlan(
      ctx,
      await accessPlan(ctx, user, (await joinPlan(ctx, await accessLinked(ctx, user, params.token))).id),
    ),
  );
}
