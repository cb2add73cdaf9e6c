import * as oauth from 'openid-client';
import { z } from 'zod';
import { email } from '#contract/accounts/accounts.ts';
import { credentials, type ProviderId } from '#contract/accounts/credentials.ts';
import type { Config } from '#server/platform/config.ts';
import type { Context } from '#server/platform/context.ts';
import {
  challengeOf,
  configure,
  fetchThrough,
  GOOGLE_ISSUER,
  type OAuthClient,
  requestTokens,
} from '#server/platform/outbound/oauth-client.ts';
import { basicAuthorization } from '#server/platform/outbound/password-sign-in.ts';

export interface SignInProvider {
  id: ProviderId;
  name: string;
  issuer: string;
  clientId: string;
  clientSecret: string;
}

export function signInProvidersOf({ google, oidc, oidcName }: Config): SignInProvider[] {
  return [
    ...(google ? [{ ...google, id: 'google' as const, name: 'Google', issuer: GOOGLE_ISSUER }] : []),
    ...(oidc ? [{ ...oidc, id: 'oidc' as const, name: oidcName }] : []),
  ];
}

/** The values that tie a provider's answer to the browser that started the sign-in. */
export interface Secrets {
  state: string;
  nonce: string;
  verifier: string;
}

/** A claim of an unexpected form counts as missing. */
const optional = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);

const claims = z.object({
  sub: z.string().min(1),
  email: optional(email),
  email_verified: z.boolean().catch(false),
  preferred_username: optional(email),
  given_name: optional(z.string()),
  family_name: optional(z.string()),
});

export type Claims = z.output<typeof claims>;

/** The provider's metadata is fetched at each sign-in, like its keys, so that neither can be out of date. */
async function discover(ctx: Context, { issuer, clientId, clientSecret }: SignInProvider): Promise<OAuthClient> {
  // The issuer is compared here, because openid-client would refuse a setting that differs by a final slash.
  const bare = (address: string) => address.replace(/\/$/, '');
  const document = new URL(`${bare(issuer)}/.well-known/openid-configuration`);
  const options = { [oauth.customFetch]: fetchThrough(ctx.outbound.send), execute: [oauth.allowInsecureRequests] };
  const server = (await oauth.discovery(document, clientId, undefined, undefined, options)).serverMetadata();
  if (bare(server.issuer) !== bare(issuer)) throw new Error(`the provider calls itself ${server.issuer}`);

  const methods = server.token_endpoint_auth_methods_supported ?? [];
  const takesBasic = methods.length === 0 || methods.includes('client_secret_basic');
  // openid-client's own Basic escapes even `-` and `.`, which fails at a provider that does not unescape them.
  const basic: oauth.ClientAuth = (_server, _client, _body, headers) =>
    headers.set('authorization', basicAuthorization(encodeURIComponent(clientId), encodeURIComponent(clientSecret)));
  return { server, clientId, authentication: takesBasic ? basic : oauth.ClientSecretPost(clientSecret) };
}

const redirectUriOf = ({ config }: Context) => config.publicUrl + credentials.finishProvider.path;

export async function authorizationUrl(ctx: Context, provider: SignInProvider, { state, nonce, verifier }: Secrets) {
  const configuration = configure(ctx.outbound.send, await discover(ctx, provider));
  const request = { redirect_uri: redirectUriOf(ctx), scope: 'openid email profile', state, nonce };
  return oauth.buildAuthorizationUrl(configuration, { ...request, ...(await challengeOf(verifier)) }).href;
}

/** Trades the provider's code for what it knows about the person. The caller has already checked the `state`. */
export async function redeemSignIn(
  ctx: Context,
  provider: SignInProvider,
  { code, iss = '' }: { code: string; iss?: string },
  { nonce, verifier }: Secrets,
): Promise<Claims> {
  const client = await discover(ctx, provider);
  const tokens = await requestTokens(ctx.outbound.send, client, (configuration) => {
    oauth.enableNonRepudiationChecks(configuration);
    // Google's answer uses its long name even when its token is being checked under the short one.
    const issuer = iss === client.server.issuer ? configuration.serverMetadata().issuer : iss;
    const callback = new URL(`${redirectUriOf(ctx)}?${new URLSearchParams({ code, iss: issuer })}`);
    return oauth.authorizationCodeGrant(configuration, callback, { expectedNonce: nonce, pkceCodeVerifier: verifier });
  });
  const signed = claims.parse(tokens.claims());
  if ((signed.email && signed.email_verified) || !client.server.userinfo_endpoint) return signed;

  // Okta says only in userinfo that an address is confirmed, and some providers give the address itself only there.
  try {
    const info = await oauth.fetchUserInfo(configure(ctx.outbound.send, client), tokens.access_token, signed.sub);
    const told = claims.parse(info);
    // An address and its confirmation must come from the same reply.
    const { email, email_verified } = told.email ? told : signed;
    return { ...signed, ...told, email, email_verified };
  } catch (err) {
    // The token already proves who this is, so the sign-in can go on.
    logFailure(ctx, err);
    return signed;
  }
}

/** openid-client wraps the error that says what went wrong in a more general one, so the inner one is logged. */
export function logFailure(ctx: Context, error: unknown): void {
  const err = error instanceof oauth.ClientError && error.cause instanceof Error ? error.cause : error;
  ctx.log.warn({ err }, 'a sign-in provider failed');
}
