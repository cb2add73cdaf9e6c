import type { FastifyReply } from 'fastify';
import type { Language } from '#contract/language.ts';
import { hearing } from '#contract/plans/hearing.ts';
import { GUEST_MAIL_PAGES } from '#contract/plans/hearing-limits.ts';
import { accessAsGuest, type GuestVisit } from '#server/features/plans/access.ts';
import type { Context } from '#server/platform/context.ts';
import type { Router } from '#server/platform/http/router.ts';
import { GUEST_COOKIE } from '../actions.ts';
import { personalUrlOf } from '../personal-link.ts';
import { accessGuestFeed } from './access.ts';
import { confirmMail, hearByMail, hearByPush, renewPush, stopHearing, stopMail } from './actions.ts';
import { presentGuestFeed } from './feed.ts';
import { presentHearing } from './present.ts';

type GuestCall = { params: { token: string }; language: Language; reply: FastifyReply };

export function mountHearing(ctx: Context, route: Router): void {
  async function visiting({ params, language, reply }: GuestCall, act?: (visit: GuestVisit) => Promise<void>) {
    const visit = await accessAsGuest(ctx, params.token, reply.request.cookies[GUEST_COOKIE]);
    await act?.(visit);
    return presentHearing(ctx, visit, language);
  }

  route(hearing.get, (call) => visiting(call));

  route(hearing.byPush, (call) =>
    visiting(call, (visit) => hearByPush(ctx, visit, { ...call.body, language: call.language })),
  );

  route(hearing.byMail, (call) =>
    visiting(call, (visit) => hearByMail(ctx, visit, { ...call.body, language: call.language })),
  );

  route(hearing.stop, (call) => visiting(call, (visit) => stopHearing(ctx, visit, call.params.way)));

  route(hearing.renewPush, ({ body }) => renewPush(ctx, body));

  route(hearing.confirmMail, async ({ params }) => {
    const { plan, me } = await confirmMail(ctx, params.token);
    return { title: plan.title, personalUrl: personalUrlOf(ctx, plan, me) ?? '' };
  });

  route(hearing.stopMail, ({ params }) => stopMail(ctx, params.token));

  route(
    hearing.openStopPage,
    async ({ params: { token }, reply }) =>
      void reply.header('location', `${GUEST_MAIL_PAGES.stop}?${new URLSearchParams({ token })}`),
  );

  route(hearing.readFeed, async ({ params }) => presentGuestFeed(ctx, await accessGuestFeed(ctx, params.token)));
}
