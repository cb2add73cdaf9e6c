import type { FastifyReply } from 'fastify';
import { email } from '#contract/accounts/accounts.ts';
import type { credentials, ProviderId } from '#contract/accounts/credentials.ts';
import { SIGN_IN_FAULTS, type SignInFault } from '#contract/accounts/sign-in-faults.ts';
import type { Language } from '#contract/language.ts';
import { MAX_NAME_LENGTH } from '#contract/limits.ts';
import type { Decoded } from '#contract/route.ts';
import { toLine } from '#core/text/line.ts';
import { type Instant, MINUTE } from '#core/time/instant.ts';
import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { ApiError, orNotFound } from '#server/platform/http/api-error.ts';
import { cookieAttributes } from '#server/platform/http/cookies.ts';
import { createToken, createVerifier } from '#server/platform/tokens.ts';
import { accessAnyAccount, identify } from './access.ts';
import { deleteIdentities, insertIdentity, listIdentities } from './credential-queries.ts';
import { loginPageFor } from './login-page.ts';
import {
  authorizationUrl,
  type Claims,
  redeemSignIn,
  type Secrets,
  type SignInProvider,
  signInProvidersOf,
} from './openid.ts';
import { signIn } from './session-actions.ts';
import { readSessionToken } from './session-cookie.ts';
import { createAccount } from './sign-up-actions.ts';

const COOKIE = 'bientot_sign_in';
const ACCOUNT_PAGE = '/profile/account';
const TIME_TO_SIGN_IN = 30 * MINUTE;

type Start = Decoded<typeof credentials.startProvider, 'query'>;

/** It waits, sealed, in a cookie: only the browser that started can finish. */
interface Attempt extends Start, Secrets {
  provider: ProviderId;
  /** Whose account the provider is being linked to. */
  userId?: string;
  expiresAt: Instant;
}

const refusal = (fault: SignInFault) => new Error(fault);

const callerOf = (ctx: Context, { request }: FastifyReply) => identify(ctx, readSessionToken(ctx.config, request));

const providerOf = (ctx: Context, wanted: ProviderId) =>
  orNotFound(signInProvidersOf(ctx.config).find(({ id }) => id === wanted));

/** A page is loading, so a failure has to be a page too. */
async function orBack(ctx: Context, start: Start, work: () => Promise<string>): Promise<string> {
  try {
    return await work();
  } catch (err) {
    const fault = SIGN_IN_FAULTS.find((name) => err instanceof Error && name === err.message);
    if (!fault) ctx.log.warn({ err }, 'a sign-in provider failed');
    return start.link
      ? `${ACCOUNT_PAGE}?error=${fault ?? 'provider_failed'}`
      : loginPageFor(start, fault ?? 'provider_failed');
  }
}

/** Gives the address to go to. */
export async function startSignIn(
  ctx: Context,
  reply: FastifyReply,
  providerId: ProviderId,
  start: Start,
): Promise<string> {
  const provider = providerOf(ctx, providerId);
  const user = start.link && (await callerOf(ctx, reply));
  if (start.link && !user) throw new ApiError('unauthorized');
  const secrets = { state: createToken(), nonce: createToken(), verifier: createVerifier() };
  const attempt: Attempt = {
    ...start,
    ...secrets,
    provider: providerId,
    userId: user?.id,
    expiresAt: ctx.clock.now() + TIME_TO_SIGN_IN,
  };
  reply.setCookie(COOKIE, ctx.vault.seal(COOKIE, attempt), cookieAttributes(ctx.config));
  return orBack(ctx, start, () => authorizationUrl(ctx, provider, secrets));
}

/** Gives the address to go to. */
export function finishSignIn(
  ctx: Context,
  reply: FastifyReply,
  answer: Decoded<typeof credentials.finishProvider, 'query'>,
  language: Language,
) {
  const attempt = ctx.vault.open<Attempt>(COOKIE, reply.request.cookies[COOKIE] ?? '');
  reply.clearCookie(COOKIE, cookieAttributes(ctx.config));
  return orBack(ctx, attempt ?? {}, async () => {
    if (!attempt || attempt.state !== answer.state || attempt.expiresAt < ctx.clock.now())
      throw refusal('provider_attempt_expired');
    if (!answer.code) throw refusal('provider_cancelled');
    const provider = providerOf(ctx, attempt.provider);
    const claims = await redeemSignIn(ctx, provider, answer.code, attempt);
    // Whoever was signed out since they started must not link a way back in.
    if (attempt.link && (await callerOf(ctx, reply))?.id !== attempt.userId) throw refusal('provider_attempt_expired');
    const user = await accountFor(ctx, provider, claims, attempt, language);
    if (attempt.link) return `${ACCOUNT_PAGE}?linked=${provider.id}`;
    await signIn(ctx, reply, user, attempt.stayConnected === 'true');
    // That page sends someone who is signed in on, with all that they came with.
    return loginPageFor(attempt);
  });
}

/** Keyed on `sub` alone. An address proves nothing about who holds the account here that has it. */
function accountFor(
  ctx: Context,
  { id: provider, issuer }: SignInProvider,
  claims: Claims,
  attempt: Attempt,
  language: Language,
) {
  const { sub } = claims;
  return inTransaction(ctx, `identity ${issuer} ${sub}`, async (ctx): Promise<UserRow> => {
    const [known] = await listIdentities(ctx.db, { issuer, sub });
    if (known && attempt.userId && known.userId !== attempt.userId) throw refusal('provider_linked_elsewhere');
    if (known) return accessAnyAccount(ctx, 'id', known.userId);
    const user = attempt.userId
      ? await accessAnyAccount(ctx, 'id', attempt.userId)
      : await signUpWith(ctx, claims, attempt, language);
    await deleteIdentities(ctx.db, { userId: user.id, provider });
    await insertIdentity(ctx.db, { issuer, sub, provider, userId: user.id });
    return user;
  });
}

async function signUpWith(ctx: Context, claims: Claims, attempt: Attempt, language: Language): Promise<UserRow> {
  const address = email.safeParse(claims.email).data;
  if (!address || !claims.email_verified) throw refusal('provider_email_unconfirmed');
  const [firstName, lastName] = [claims.given_name, claims.family_name].map(
    (name) => toLine(name ?? '', MAX_NAME_LENGTH) || null,
  );
  const user = await createAccount(
    ctx,
    { ...attempt, email: address, language },
    { firstName, lastName, isEmailConfirmed: 1 },
  );
  if (!user) throw refusal('provider_email_taken');
  return user;
}

export function unlinkProvider(ctx: Context, user: UserRow, provider: ProviderId): Promise<void> {
  if (!user.passwordHash) throw new ApiError('password_needed');
  return deleteIdentities(ctx.db, { userId: user.id, provider });
}
