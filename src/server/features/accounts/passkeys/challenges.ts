import { PASSKEY_CHALLENGE_LIFETIME } from '#contract/limits.ts';
import type { Instant } from '#core/time/instant.ts';
import type { Context } from '#server/platform/context.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { createToken } from '#server/platform/tokens.ts';
import { insertSpentChallenge } from './queries.ts';

// A challenge carries its own record, sealed with the server's key, so any node can check it. The database holds only
// the challenges that were answered rightly. Asking for one therefore writes nothing, and a visitor can't fill the table.

/** A challenge opens only for the purpose that it was made for, which names its address or its session. */
export type Purpose = 'sign in' | `${'sign up' | 'add' | 'confirm'} ${string}`;

export interface Challenge {
  id: string;
  expiresAt: Instant;
  /** For a sign-up, the id that the account will have. The device keeps it with the passkey. */
  userId?: string;
}

export function makeChallenge(ctx: Context, purpose: Purpose, userId?: string): string {
  const challenge: Challenge = { id: createToken(), expiresAt: ctx.clock.now() + PASSKEY_CHALLENGE_LIFETIME, userId };
  return ctx.vault.seal(`passkey ${purpose}`, challenge);
}

export function openChallenge(ctx: Context, purpose: Purpose, sealed: string): Challenge {
  const challenge = ctx.vault.open<Challenge>(`passkey ${purpose}`, sealed);
  if (!challenge) throw new ApiError('passkey_refused');
  if (challenge.expiresAt <= ctx.clock.now()) throw new ApiError('passkey_expired');
  return challenge;
}

/** The caller must be in the transaction that acts on the answer. */
export async function spendChallenge(ctx: Context, { id, expiresAt }: Challenge): Promise<void> {
  if (!(await insertSpentChallenge(ctx.db, id, expiresAt))) throw new ApiError('passkey_expired');
}
