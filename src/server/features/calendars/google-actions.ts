import { randomPKCECodeVerifier } from 'openid-client';
import type { connections } from '#contract/calendars/connections.ts';
import type { Body } from '#contract/route.ts';
import { type Instant, MINUTE } from '#core/time/instant.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import type { OwnSource } from './access.ts';
import { connect } from './connect-actions.ts';
import { orRefuse } from './or-refuse.ts';
import { consentUrl, redeemCode } from './providers/google/oauth.ts';

const TIME_TO_CONSENT = 30 * MINUTE;

/** It travels sealed, as the `state`, and opens only for the person who started it. So it needs no table. */
interface Attempt {
  verifier: string;
  expiresAt: Instant;
  returnTo?: string;
}

const purposeFor = (user: UserRow) => `google consent of ${user.id}`;

/** Reconnecting only suggests the account: choosing another there adds it, and leaves the first as it was. */
export function startGoogleConsent(ctx: Context, user: UserRow, returnTo?: string, reconnected?: OwnSource) {
  const verifier = randomPKCECodeVerifier();
  const attempt: Attempt = { verifier, expiresAt: ctx.clock.now() + TIME_TO_CONSENT, returnTo };
  const state = ctx.vault.seal(purposeFor(user), attempt);
  return orRefuse(() => consentUrl(ctx, { state, verifier, loginHint: reconnected?.name }));
}

export async function finishGoogleConsent(
  ctx: Context,
  user: UserRow,
  { code, state }: Body<typeof connections.finishGoogle>,
) {
  const attempt = ctx.vault.open<Attempt>(purposeFor(user), state);
  if (!attempt || attempt.expiresAt < ctx.clock.now()) throw new ApiError('google_attempt_expired');
  const { sub, secret } = await orRefuse(() => redeemCode(ctx, code, attempt.verifier));
  const source = await connect(ctx, user, {
    connection: { kind: 'google', secret },
    account: sub,
    name: () => secret.email,
  });
  return { source, returnTo: attempt.returnTo ?? null };
}
