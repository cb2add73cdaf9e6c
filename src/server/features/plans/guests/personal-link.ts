import { type GuestParticipant, isGuest, type Participant, type PlanState } from '#core/plans/plan.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import type { Context } from '#server/platform/context.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { isSameToken } from '#server/platform/tokens.ts';

const SECRET_LENGTH = 32;

/** It takes the server's key to make a secret, so a copy of the database opens nobody's link. */
const secretOf = ({ vault }: Context, seed: string) => vault.digest(`personal link ${seed}`).slice(0, SECRET_LENGTH);

export const guestUrlOf = ({ config }: Context, { guestToken }: PlanState) =>
  guestToken && config.hasGuestLinks ? `${config.publicUrl}/g/${guestToken}` : null;

/**
 * The page that makes a browser this guest. Null for a member, and while the plan has no guest link. The secret is in the
 * fragment, which browsers never send: no log, Referer or link preview gets it. With `date`, it opens that date of a series.
 *
 * The host can get this link too, to hand it over. So a guest's page must show nothing that the host may not see.
 */
export function personalUrlOf(ctx: Context, plan: PlanState, { guest }: Pick<Participant, 'guest'>, date?: PlainDate) {
  const [url, seed] = [guestUrlOf(ctx, plan), guest?.linkSeeds[0]];
  return url && seed ? `${url}${date ? `?date=${date}` : ''}#me=${secretOf(ctx, seed)}` : null;
}

export function ownerOfSecret(ctx: Context, plan: PlanState, secret: string): GuestParticipant {
  const isTheirs = ({ guest }: GuestParticipant) =>
    guest.linkSeeds.some((seed) => isSameToken(secretOf(ctx, seed), secret));
  const owner = plan.participants.filter(isGuest).find(isTheirs);
  if (!owner) throw new ApiError('personal_link_dead');
  return owner;
}
