import type { FastifyReply } from 'fastify';
import { guests } from '#contract/plans/guests.ts';
import { personalLinks } from '#contract/plans/personal-links.ts';
import { DAY, SECOND } from '#core/time/instant.ts';
import type { Context } from '#server/platform/context.ts';
import { cookieAttributes } from '#server/platform/http/cookies.ts';
import type { Router } from '#server/platform/http/router.ts';
import { serveImage } from '#server/platform/images/store.ts';
import { createToken } from '#server/platform/tokens.ts';
import { accessAsGuest, accessLinked, accessPlan, type GuestVisit } from '../access.ts';
import { claimItem, respond } from '../answers/actions.ts';
import { presentDownload } from '../export/present.ts';
import { addOption } from '../polls/actions.ts';
import { presentPlan, presentToGuest, type View } from '../present.ts';
import {
  adoptByPersonalLink,
  GUEST_COOKIE,
  joinByLink,
  openPersonalLink,
  resetPersonalLink,
  withdrawAsGuest,
} from './actions.ts';
import { presentFeedUrl } from './hearing/present.ts';
import { guestUrlOf, ownerOfSecret } from './personal-link.ts';
import { drawPlan } from './preview.ts';

const COOKIE_LIFETIME = 365 * DAY;

type GuestCall = { params: { token: string }; query: View; reply: FastifyReply };

export function mountGuests(ctx: Context, route: Router): void {
  const visitOf = ({ params, reply }: GuestCall) =>
    accessAsGuest(ctx, params.token, reply.request.cookies[GUEST_COOKIE]);

  async function visiting(call: GuestCall, act: (visit: GuestVisit) => Promise<unknown>) {
    await act(await visitOf(call));
    return presentToGuest(ctx, await visitOf(call), call.query);
  }

  const remember = (reply: FastifyReply, key: string) =>
    reply.setCookie(GUEST_COOKIE, key, { ...cookieAttributes(ctx.config), maxAge: COOKIE_LIFETIME / SECOND });

  route(guests.get, async (call) => presentToGuest(ctx, await visitOf(call), call.query));

  route(guests.photo, async ({ params }) => serveImage(ctx, (await accessAsGuest(ctx, params.token)).plan.photoId));

  route(guests.answer, async ({ params: { token }, query, language, reply, ...call }) => {
    const { clientId = createToken(), ...body } = call.body;
    // A new key is derived from the clientId, so that a retry after a lost reply does not make a second guest.
    const key = reply.request.cookies[GUEST_COOKIE] || ctx.vault.digest(`guest ${token} ${clientId}`);
    await respond(ctx, await accessAsGuest(ctx, token, key), body);
    remember(reply, key);
    const visit = await accessAsGuest(ctx, token, key);
    const plan = await presentToGuest(ctx, visit, { ...query, date: query.date ?? body.date });
    return { ...plan, feedUrl: await presentFeedUrl(ctx, visit, language) };
  });

  route(personalLinks.owner, async ({ params, body }) => ({
    name: ownerOfSecret(ctx, (await accessAsGuest(ctx, params.token)).plan, body.secret).guest.name,
  }));

  route(personalLinks.open, async ({ params: { token }, query, body, reply }) => {
    // The browser keeps a key of its own, so the link gives it nothing in that guest's other plans.
    const key = reply.request.cookies[GUEST_COOKIE] || createToken();
    await openPersonalLink(ctx, await accessAsGuest(ctx, token, key), body);
    remember(reply, key);
    return presentToGuest(ctx, await accessAsGuest(ctx, token, key), query);
  });

  route(personalLinks.reset, (call) => visiting(call, (visit) => resetPersonalLink(ctx, visit)));

  route(personalLinks.adopt, async ({ user, params, query, body }) => {
    const { id } = await adoptByPersonalLink(ctx, await accessLinked(ctx, user, params.token), body.secret);
    return presentPlan(ctx, await accessPlan(ctx, user, id), query);
  });

  route(guests.withdraw, (call) => visiting(call, (visit) => withdrawAsGuest(ctx, visit)));

  route(guests.addOption, (call) => visiting(call, (visit) => addOption(ctx, visit, call.body)));

  route(guests.claimItem, (call) =>
    visiting(call, (visit) => claimItem(ctx, visit, call.params.itemId, call.body.isClaimed)),
  );

  route(guests.download, async ({ params }) => {
    const { plan } = await accessAsGuest(ctx, params.token);
    return presentDownload(ctx, plan, guestUrlOf(ctx, plan) ?? undefined);
  });

  route(guests.picture, async ({ params, reply }) => {
    const { plan } = await accessAsGuest(ctx, params.token);
    // Some chat apps show the picture in their own page straight from our address.
    reply.header('cross-origin-resource-policy', 'cross-origin');
    return { bytes: await drawPlan(ctx, plan) };
  });

  route(guests.join, async ({ user, params, query }) => {
    const { id } = await joinByLink(ctx, await accessLinked(ctx, user, params.token));
    return presentPlan(ctx, await accessPlan(ctx, user, id), query);
  });
}
