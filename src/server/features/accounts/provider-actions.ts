import type { FastifyReply } from 'fastify';
import { randomPKCECodeVerifier } from 'openid-client';
import type { credentials, ProviderId } from '#contract/accounts/credentials.ts';
import { SIGN_IN_FAULTS, type SignInFault } from '#contract/accounts/sign-in-faults.ts';
import type { Language } from '#contract/language.ts';
import { MAX_NAME_LENGTH } from '#contract/limits.ts';
import { groupTokenIn } from '#contract/redirect.ts';
import type { Decoded } from '#contract/route.ts';
import { toLine } from '#core/text/line.ts';
import { type Instant, MINUTE } from '#core/time/instant.ts';
import type { Context } from '#server/platform/context.ts';
import { toFlag } from '#server/platform/db/flag.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { ApiError, orNotFound } from '#server/platform/http/api-error.ts';
import { cookieAttributes } from '#server/platform/http/cookies.ts';
import type { Limited } from '#server/platform/http/router.ts';
import { publish } from '#server/platform/realtime/emit.ts';
import { createToken } from '#server/platform/tokens.ts';
import { accessAnyAccount, identify } from './access.ts';
import { refuseUnconfirmedLink } from './confirmation-actions.ts';
import { deleteIdentity, findIdentity, insertIdentity } from './credential-queries.ts';
import { loginPageFor } from './login-page.ts';
import {
  authorizationUrl,
  type Claims,
  logFailure,
  redeemSignIn,
  type Secrets,
  type SignInProvider,
  signInProvidersOf,
} from './openid.ts';
import { lockOf, signIn } from './session-actions.ts';
import { createAccount } from './sign-up-actions.ts';
import { refuseLastWayIn } from './ways-in.ts';

const COOKIE = 'bientot_sign_in';
const ACCOUNT_PAGE = '/profile/account';
const TIME_TO_SIGN_IN = 30 * MINUTE;

type Start = Decoded<typeof credentials.startProvider, 'query'>;

/** A sign-in that is under way. It is sealed in a cookie, so only the browser that started it can finish it. */
interface Attempt extends Start, Secrets {
  provider: ProviderId;
  /** Whose account the provider is being linked to. */
  userId?: string;
  expiresAt: Instant;
}

const refusal = (fault: SignInFault) => new Error(fault);

const providerOf = (ctx: Context, wanted: ProviderId) =>
  orNotFound(signInProvidersOf(ctx.config).find(({ id }) => id === wanted));

/** The browser is navigating, so a failure redirects it to a page that explains, in place of an error in JSON. */
async function orBack(ctx: Context, start: Start, work: () => Promise<string>): Promise<string> {
  try {
    return await work();
  } catch (err) {
    const fault = SIGN_IN_FAULTS.find((name) => err instanceof Error && name === err.message);
    if (!fault) logFailure(ctx, err);
    return start.link
      ? `${ACCOUNT_PAGE}?error=${fault ?? 'provider_failed'}`
      : loginPageFor(start, fault ?? 'provider_failed');
  }
}

/** Gives the address to send the browser to. */
export async function startSignIn(
  ctx: Context,
  reply: FastifyReply,
  providerId: ProviderId,
  start: Start,
): Promise<string> {
  const provider = providerOf(ctx, providerId);
  const user = start.link && (await identify(ctx, reply.request));
  if (start.link && !user) throw new ApiError('unauthorized');
  const secrets = { state: createToken(), nonce: createToken(), verifier: randomPKCECodeVerifier() };
  const attempt: Attempt = {
    ...start,
    ...secrets,
    provider: providerId,
    userId: user?.id,
    expiresAt: ctx.clock.now() + TIME_TO_SIGN_IN,
  };
  return orBack(ctx, start, async () => {
    // The cookie is set after the check, because it is what lets this browser finish the link.
    if (user) await refuseUnconfirmedLink(ctx, user);
    reply.setCookie(COOKIE, ctx.vault.seal(COOKIE, attempt), cookieAttributes(ctx.config));
    return authorizationUrl(ctx, provider, secrets);
  });
}

/** Gives the address to send the browser to. */
export function finishSignIn(
  ctx: Context,
  reply: FastifyReply,
  { code, state, iss }: Decoded<typeof credentials.finishProvider, 'query'>,
  language: Language,
  limited: Limited,
) {
  const attempt = ctx.vault.open<Attempt>(COOKIE, reply.request.cookies[COOKIE] ?? '');
  reply.clearCookie(COOKIE, cookieAttributes(ctx.config));
  return orBack(ctx, attempt ?? {}, async () => {
    if (!attempt || attempt.state !== state || attempt.expiresAt < ctx.clock.now())
      throw refusal('provider_attempt_expired');
    if (!code) throw refusal('provider_cancelled');
    const provider = providerOf(ctx, attempt.provider);
    const claims = await redeemSignIn(ctx, provider, { code, iss }, attempt);
    // A device that was signed out during the attempt must not link a provider, which would let it back in.
    if (attempt.link && (await identify(ctx, reply.request))?.id !== attempt.userId)
      throw refusal('provider_attempt_expired');
    // A sign-up tells whether an address is taken and sends it a mail, so it is limited like one with a password.
    const signUp = (ctx: Context) => limited(['signUp'], () => signUpWith(ctx, claims, attempt, language));
    const user = await accountFor(ctx, provider, claims.sub, attempt, signUp);
    if (attempt.link) return `${ACCOUNT_PAGE}?linked=${provider.id}`;
    await signIn(ctx, reply, user, attempt.stayConnected === 'true', { isByProvider: true });
    // The sign-in page forwards a signed-in person to the invitation or the page that they came for.
    return loginPageFor(attempt);
  });
}

/** Finds the account by `sub` alone. A matching address merges nothing, because anyone can sign up with any address. */
function accountFor(
  ctx: Context,
  { id: provider, issuer }: SignInProvider,
  sub: string,
  attempt: Attempt,
  signUp: (ctx: Context) => Promise<UserRow>,
) {
  return inTransaction(ctx, `identity ${issuer} ${sub}`, async (ctx): Promise<UserRow> => {
    const known = await findIdentity(ctx.db, { issuer, sub });
    if (known && attempt.userId && known.userId !== attempt.userId) throw refusal('provider_linked_elsewhere');
    if (known) return accessAnyAccount(ctx, 'id', known.userId);
    const user = attempt.userId ? await accessAnyAccount(ctx, 'id', attempt.userId) : await signUp(ctx);
    await deleteIdentity(ctx.db, { userId: user.id, provider });
    await insertIdentity(ctx.db, { issuer, sub, provider, userId: user.id });
    publish(ctx, [user.id], 'account');
    return user;
  });
}

async function signUpWith(ctx: Context, claims: Claims, attempt: Attempt, language: Language): Promise<UserRow> {
  // Entra gives no `email` for someone without a mailbox, but their user name has the form of an address.
  const address = claims.email ?? claims.preferred_username;
  if (!address) throw refusal('provider_email_unconfirmed');
  const isEmailConfirmed = toFlag(address === claims.email && claims.email_verified);
  const [firstName, lastName] = [claims.given_name, claims.family_name].map(
    (name) => toLine(name ?? '', MAX_NAME_LENGTH) || null,
  );
  // Someone on their way into a group is let in by its link, and skips onboarding if the provider gave their name.
  const token = groupTokenIn(attempt.redirect_after);
  const byGroupLink = token && {
    inviter: '',
    token,
    firstName: firstName ?? undefined,
    lastName: lastName ?? undefined,
  };
  const user = await createAccount(
    ctx,
    { ...attempt, ...byGroupLink, email: address, language },
    { firstName, lastName, isEmailConfirmed },
  );
  if (!user) throw refusal('provider_email_taken');
  return user;
}

export function unlinkProvider(ctx: Context, user: UserRow, provider: ProviderId): Promise<void> {
  return inTransaction(ctx, lockOf(user.id), async (ctx) => {
    await refuseLastWayIn(ctx, user.id, { provider });
    await deleteIdentity(ctx.db, { userId: user.id, provider });
    publish(ctx, [user.id], 'account');
  });
}
