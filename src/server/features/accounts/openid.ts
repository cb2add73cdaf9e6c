import { createLocalJWKSet, jwtVerify } from 'jose';
import { z } from 'zod';
import { credentials, type ProviderId } from '#contract/accounts/credentials.ts';
import type { Config } from '#server/platform/config.ts';
import type { Context } from '#server/platform/context.ts';
import { basicAuthorization } from '#server/platform/outbound/basic-auth.ts';
import { MAX_JSON_BYTES, postForm, readJson } from '#server/platform/outbound/json-reply.ts';
import { type OutboundReply, onlyAt } from '#server/platform/outbound/outbound.ts';
import { challengeOf } from '#server/platform/tokens.ts';

export interface SignInProvider {
  id: ProviderId;
  name: string;
  issuer: string;
  clientId: string;
  clientSecret: string;
}

export function signInProvidersOf({ google, oidc, oidcName }: Config): SignInProvider[] {
  return [
    ...(google ? [{ ...google, id: 'google' as const, name: 'Google', issuer: 'https://accounts.google.com' }] : []),
    ...(oidc ? [{ ...oidc, id: 'oidc' as const, name: oidcName }] : []),
  ];
}

const metadata = z.object({
  issuer: z.string(),
  authorization_endpoint: z.url({ protocol: /^https?$/ }),
  token_endpoint: z.url(),
  jwks_uri: z.url(),
  userinfo_endpoint: z.url().optional(),
  token_endpoint_auth_methods_supported: z.array(z.string()).default([]),
});
const keySet = z.object({ keys: z.array(z.looseObject({ kty: z.string() })) });
const tokens = z.object({ id_token: z.string(), access_token: z.string() });
const claims = z.object({
  sub: z.string().min(1),
  email: z.string().optional(),
  email_verified: z.boolean().optional(),
  given_name: z.string().optional(),
  family_name: z.string().optional(),
});

export type Claims = z.output<typeof claims>;

/** Kept in the browser that started, while it is away. */
export interface Secrets {
  state: string;
  nonce: string;
  verifier: string;
}

const CLOCK_SKEW_SECONDS = 300;

function read<Schema extends z.ZodType>(reply: OutboundReply, schema: Schema): z.output<Schema> {
  const answer = reply.status === 200 ? readJson(reply, schema) : undefined;
  if (answer === undefined)
    throw new Error(`${reply.url.pathname} gave an unusable reply, with status ${reply.status}`);
  return answer;
}

async function get<Schema extends z.ZodType>(ctx: Context, address: string, schema: Schema, authorization?: string) {
  const url = new URL(address);
  return read(
    await ctx.outbound.send({ url, maxBytes: MAX_JSON_BYTES, authorize: onlyAt(url, authorization) }),
    schema,
  );
}

/** Asked at each sign-in, like the keys, so that nothing can be out of date. */
async function discover(ctx: Context, { issuer }: SignInProvider) {
  const bare = (address: string) => address.replace(/\/$/, '');
  const found = await get(ctx, `${bare(issuer)}/.well-known/openid-configuration`, metadata);
  if (bare(found.issuer) !== bare(issuer)) throw new Error(`the provider calls itself ${found.issuer}`);
  return found;
}

const redirectUriOf = ({ config }: Context) => config.publicUrl + credentials.finishProvider.path;

export async function authorizationUrl(ctx: Context, provider: SignInProvider, { state, nonce, verifier }: Secrets) {
  const url = new URL((await discover(ctx, provider)).authorization_endpoint);
  const query = {
    client_id: provider.clientId,
    redirect_uri: redirectUriOf(ctx),
    response_type: 'code',
    scope: 'openid email profile',
  };
  const proofs = { state, nonce, ...challengeOf(verifier) };
  for (const [name, value] of Object.entries({ ...query, ...proofs })) url.searchParams.set(name, value);
  return url.href;
}

export async function redeemSignIn(
  ctx: Context,
  provider: SignInProvider,
  code: string,
  secrets: Secrets,
): Promise<Claims> {
  const server = await discover(ctx, provider);
  const { clientId, clientSecret } = provider;
  const grant = {
    grant_type: 'authorization_code',
    code,
    code_verifier: secrets.verifier,
    redirect_uri: redirectUriOf(ctx),
  };
  const methods = server.token_endpoint_auth_methods_supported;
  const [form, login] =
    methods.length === 0 || methods.includes('client_secret_basic')
      ? [grant, basicAuthorization(encodeURIComponent(clientId), encodeURIComponent(clientSecret))]
      : [{ ...grant, client_id: clientId, client_secret: clientSecret }];
  const { id_token, access_token } = read(
    await postForm(ctx.outbound, new URL(server.token_endpoint), form, login),
    tokens,
  );

  const { payload } = await jwtVerify(id_token, createLocalJWKSet(await get(ctx, server.jwks_uri, keySet)), {
    // Google spells its name with or without the scheme, which is why a whole OpenID client can't be used here.
    issuer: provider.id === 'google' ? [server.issuer, 'accounts.google.com'] : server.issuer,
    audience: clientId,
    requiredClaims: ['exp'],
    clockTolerance: CLOCK_SKEW_SECONDS,
  });
  if (payload.nonce !== secrets.nonce) throw new Error('the token was made for another attempt');
  const signed = claims.parse(payload);
  if (signed.email || !server.userinfo_endpoint) return signed;
  return get(ctx, server.userinfo_endpoint, claims.extend({ sub: z.literal(signed.sub) }), `Bearer ${access_token}`);
}
