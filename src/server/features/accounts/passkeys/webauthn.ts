import type { CreationOptions, NewCredential, RequestOptions, SignedCredential } from '#contract/accounts/passkeys.ts';
import { PASSKEY_PROMPT_TIMEOUT } from '#contract/limits.ts';
import type { Context } from '#server/platform/context.ts';
import { toFlag } from '#server/platform/db/flag.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import type { PasskeyRow } from '../rows.ts';
import { makeChallenge, openChallenge, type Purpose } from './challenges.ts';
import { requirePasskeySite } from './site.ts';

/** The library is loaded by the first passkey that it has to check, so a server where nobody uses one saves its memory. */
const loadLibrary = () => Promise.all([import('@simplewebauthn/server'), import('@simplewebauthn/server/helpers')]);

/** EdDSA, ES256 and RS256. */
const ALGORITHMS = [-8, -7, -257];

const type = 'public-key' as const;

/** A device knows an account by its id, which is random, says nothing of the person and never changes. */
export const userHandleOf = (userId: string) => Buffer.from(userId).toString('base64url');

const describe = ({ credentialId, transports }: PasskeyRow) => ({
  id: credentialId,
  type,
  transports: JSON.parse(transports) as string[],
});

type Owner = Pick<UserRow, 'id' | 'email'> & Partial<Pick<UserRow, 'firstName' | 'lastName'>>;

/** A device that holds one of `existing` refuses to make another. */
export function creationOptions(ctx: Context, purpose: Purpose, owner: Owner, existing: PasskeyRow[]): CreationOptions {
  const displayName = [owner.firstName, owner.lastName].filter(Boolean).join(' ') || owner.email;
  return {
    challenge: makeChallenge(ctx, purpose, owner.id),
    timeout: PASSKEY_PROMPT_TIMEOUT,
    rp: { id: requirePasskeySite(ctx.config).domain, name: 'Bientôt' },
    user: { id: userHandleOf(owner.id), name: owner.email, displayName },
    pubKeyCredParams: ALGORITHMS.map((alg) => ({ type, alg })),
    excludeCredentials: existing.map(describe),
    authenticatorSelection: { residentKey: 'required', requireResidentKey: true, userVerification: 'required' },
  };
}

/** With none `allowed`, the device offers every passkey that it has for this site. */
export function requestOptions(ctx: Context, purpose: Purpose, allowed: PasskeyRow[]): RequestOptions {
  return {
    challenge: makeChallenge(ctx, purpose),
    timeout: PASSKEY_PROMPT_TIMEOUT,
    rpId: requirePasskeySite(ctx.config).domain,
    userVerification: 'required',
    allowCredentials: allowed.map(describe),
  };
}

/** The library throws for most faults, with the challenge in its message. That message is neither sent nor logged. */
async function orRefused<T>(check: () => Promise<T | false | undefined>): Promise<T> {
  const result = await check().catch((error: unknown) => {
    if (error instanceof ApiError) throw error;
  });
  if (!result) throw new ApiError('passkey_refused');
  return result;
}

function expectationsOf({ config }: Context, expectedChallenge: string) {
  const { origin, domain } = requirePasskeySite(config);
  return { expectedChallenge, expectedOrigin: origin, expectedRPID: domain, requireUserVerification: true };
}

/** Checks a passkey that a device has just made. The caller must spend the challenge. */
export async function verifyCreation(ctx: Context, purpose: Purpose, { id, response }: NewCredential) {
  const [{ verifyRegistrationResponse }, { decodeAttestationObject, decodeClientDataJSON, isoCBOR }] =
    await loadLibrary();
  return orRefused(async () => {
    const sealed = decodeClientDataJSON(response.clientDataJSON).challenge;
    const challenge = openChallenge(ctx, purpose, sealed);
    // We ask for no attestation, and drop any that comes. To check one, the library would fetch the addresses that its
    // certificates name, without passing our outbound guard.
    const authData = decodeAttestationObject(Buffer.from(response.attestationObject, 'base64url')).get('authData');
    const bare = isoCBOR.encode(new Map(Object.entries({ fmt: 'none', attStmt: new Map(), authData })));
    const attestationObject = Buffer.from(bare).toString('base64url');
    const { registrationInfo: made } = await verifyRegistrationResponse({
      ...expectationsOf(ctx, sealed),
      supportedAlgorithmIDs: ALGORITHMS,
      response: {
        id,
        rawId: id,
        type,
        clientExtensionResults: {},
        response: { clientDataJSON: response.clientDataJSON, attestationObject },
      },
    });
    if (made?.credential.id !== id) return false;
    const key = {
      credentialId: id,
      publicKey: Buffer.from(made.credential.publicKey).toString('base64url'),
      counter: made.credential.counter,
      transports: JSON.stringify(response.transports ?? []),
      isBackedUp: toFlag(made.credentialBackedUp),
      domain: requirePasskeySite(ctx.config).domain,
    };
    return { challenge, key, model: made.aaguid };
  });
}

/** Checks that `passkey` signed a challenge of ours. The caller must spend the challenge. */
export async function verifySignature(ctx: Context, purpose: Purpose, passkey: PasskeyRow, signed: SignedCredential) {
  const [{ verifyAuthenticationResponse }, { decodeClientDataJSON }] = await loadLibrary();
  const { userHandle: _, ...response } = signed.response;
  return orRefused(async () => {
    const sealed = decodeClientDataJSON(response.clientDataJSON).challenge;
    const challenge = openChallenge(ctx, purpose, sealed);
    const { credentialId: id, publicKey, counter } = passkey;
    const { verified, authenticationInfo: use } = await verifyAuthenticationResponse({
      ...expectationsOf(ctx, sealed),
      credential: { id, publicKey: Buffer.from(publicKey, 'base64url'), counter },
      response: { id, rawId: id, type, clientExtensionResults: {}, response },
    });
    return verified && { challenge, counter: use.newCounter, isBackedUp: toFlag(use.credentialBackedUp) };
  });
}
