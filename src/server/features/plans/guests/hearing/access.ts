import type { Participant, PlanState } from '#core/plans/plan.ts';
import { findByGuestLink } from '#server/features/plans/access.ts';
import { findPlan } from '#server/features/plans/queries.ts';
import type { Context } from '#server/platform/context.ts';
import { ApiError, orNotFound } from '#server/platform/http/api-error.ts';
import { type Proof, proven } from '#server/platform/proof.ts';
import { findContactToConfirm, findFeed } from './queries.ts';
import type { ContactRow, FeedRow } from './rows.ts';

/** A plan, and one guest's place in it. */
export type Place = { plan: PlanState; me: Participant };

/** A feed that was opened by its token. It has no `place` once its guest or its plan is gone. */
export type FeedVisit = Proof<'FeedVisit', { feed: FeedRow; place?: Place }>;
/** An address whose owner has opened the mail that asked them to confirm it. */
export type Confirming = Proof<'Confirming', Place & { contact: ContactRow }>;

/** A token of a guest's own opens nothing that the plan's guest link does not. */
async function findPlace(ctx: Context, planId: string, participantId: string | null): Promise<Place | undefined> {
  const guestToken = (await findPlan(ctx.db, { id: planId }))?.guestToken;
  const plan = guestToken ? await findByGuestLink(ctx, guestToken) : undefined;
  const me = plan?.participants.find(({ id }) => id === participantId);
  return plan && me && { plan, me };
}

export async function accessGuestFeed(ctx: Context, token: string): Promise<FeedVisit> {
  const found = ctx.config.hasGuestLinks ? await findFeed(ctx.db, { token }) : undefined;
  const feed = orNotFound((found?.keptUntil ?? Infinity) > ctx.clock.now() ? found : undefined);
  if (!feed.participantId) return proven({ feed });
  return proven({ feed, place: orNotFound(await findPlace(ctx, feed.planId, feed.participantId)) });
}

export async function accessToConfirm(ctx: Context, confirmToken: string): Promise<Confirming> {
  const contact = await findContactToConfirm(ctx.db, { confirmToken });
  const isFresh = contact && contact.keptUntil > ctx.clock.now();
  const place = isFresh && (await findPlace(ctx, contact.planId, contact.participantId));
  if (!place) throw new ApiError('link_expired');
  return proven({ ...place, contact });
}
