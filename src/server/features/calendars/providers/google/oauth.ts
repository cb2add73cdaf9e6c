import { decodeJwt } from 'jose';
import { z } from 'zod';
import { GOOGLE_CALLBACK_PATH } from '#contract/calendars/sync-problems.ts';
import { type Instant, MINUTE, SECOND } from '#core/time/instant.ts';
import { failureOf, SyncFailure } from '#server/features/calendars/sync-failure.ts';
import type { Context } from '#server/platform/context.ts';
import { postForm, readJson } from '#server/platform/outbound/json-reply.ts';
import { challengeOf } from '#server/platform/tokens.ts';

const FREE_BUSY = 'https://www.googleapis.com/auth/calendar.freebusy';
const CALENDAR_LIST = 'https://www.googleapis.com/auth/calendar.calendarlist.readonly';

export interface GoogleSecret {
  refreshToken: string;
  accessToken: string;
  expiresAt: Instant;
  /** Without that box ticked, only the main calendar can be asked for. */
  canList: boolean;
  email: string;
}

const tokens = z.object({
  access_token: z.string(),
  expires_in: z.number(),
  refresh_token: z.string().optional(),
  scope: z.string().default(''),
  id_token: z.string().optional(),
});

const identity = z.object({ sub: z.string(), email: z.string().default('Google') });

/** It came straight from Google over TLS, so its signature adds nothing. */
function identityIn(idToken = '') {
  try {
    return identity.parse(decodeJwt(idToken));
  } catch {
    return undefined;
  }
}

function clientOf({ config }: Context) {
  if (!config.google) throw new SyncFailure('google_not_configured');
  return { ...config.google, redirectUri: config.publicUrl + GOOGLE_CALLBACK_PATH };
}

/** Neither calendar scope can read an event. The other two tell one Google account from another. */
export function consentUrl(ctx: Context, attempt: { state: string; verifier: string; loginHint?: string }): string {
  const { clientId, redirectUri } = clientOf(ctx);
  const query = new URLSearchParams({
    client_id: clientId,
    redirect_uri: redirectUri,
    response_type: 'code',
    scope: `openid email ${FREE_BUSY} ${CALENDAR_LIST}`,
    state: attempt.state,
    // Together, they bring a refresh token every time and not only the first.
    access_type: 'offline',
    prompt: 'consent',
    ...challengeOf(attempt.verifier),
    ...(attempt.loginHint && { login_hint: attempt.loginHint }),
  });
  return `https://accounts.google.com/o/oauth2/v2/auth?${query}`;
}

export async function redeemCode(
  ctx: Context,
  code: string,
  verifier: string,
): Promise<{ sub: string; secret: GoogleSecret }> {
  const grant = {
    grant_type: 'authorization_code',
    code,
    code_verifier: verifier,
    redirect_uri: clientOf(ctx).redirectUri,
  };
  const { scope, refresh_token, id_token, ...access } = await requestTokens(ctx, grant);
  const granted = scope.split(' ');
  if (!granted.includes(FREE_BUSY)) throw new SyncFailure('google_scope_missing');
  const account = identityIn(id_token);
  if (!account || !refresh_token) throw new SyncFailure('provider_error');
  const canList = granted.includes(CALENDAR_LIST);
  return {
    sub: account.sub,
    secret: { ...accessOf(ctx, access), refreshToken: refresh_token, canList, email: account.email },
  };
}

export async function refreshAccess(ctx: Context, secret: GoogleSecret): Promise<GoogleSecret> {
  const renewed = await requestTokens(ctx, { grant_type: 'refresh_token', refresh_token: secret.refreshToken });
  return { ...secret, ...accessOf(ctx, renewed), refreshToken: renewed.refresh_token ?? secret.refreshToken };
}

/** Ends every grant from that Google account to this server, not only this token's. */
export async function revokeAccess(ctx: Context, { refreshToken }: GoogleSecret): Promise<void> {
  await post(ctx, 'revoke', { token: refreshToken });
}

function accessOf(ctx: Context, access: { access_token: string; expires_in: number }) {
  return { accessToken: access.access_token, expiresAt: ctx.clock.now() + access.expires_in * SECOND - MINUTE };
}

async function requestTokens(ctx: Context, grant: Record<string, string>) {
  const { clientId, clientSecret } = clientOf(ctx);
  const reply = await post(ctx, 'token', { ...grant, client_id: clientId, client_secret: clientSecret });
  const granted = readJson(reply, tokens);
  if (reply.status === 200 && granted) return granted;
  if (readJson(reply, z.object({ error: z.literal('invalid_grant') }))) throw new SyncFailure('google_access_ended');
  throw reply.status === 401 ? new SyncFailure('google_keys_refused') : failureOf(reply);
}

function post(ctx: Context, path: string, form: Record<string, string>) {
  return postForm(ctx.outbound, new URL(path, 'https://oauth2.googleapis.com'), form);
}
