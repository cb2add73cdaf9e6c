import { z } from 'zod';
import { MAX_NAME_LENGTH, MAX_PASSKEY_ID_LENGTH, MAX_PASSKEY_PART_LENGTH, MAX_PASSKEY_TRANSPORTS } from '../limits.ts';
import { defineRoute } from '../route.ts';
import { byId, id, instant, line, seen } from '../values.ts';
import { newcomer, password, user } from './accounts.ts';

// The options and the credentials are WebAuthn's own JSON forms, less the fields that we have no use for.

const base64url = (maxLength: number) =>
  z
    .string()
    .max(maxLength, { abort: true })
    .regex(/^[\w-]+$/);

const part = base64url(MAX_PASSKEY_PART_LENGTH);
const type = z.literal('public-key');
const required = z.literal('required');
const descriptors = z.array(z.object({ id: z.string(), type, transports: z.array(z.string()).optional() }));

const creationOptions = z.object({
  challenge: z.string(),
  timeout: z.number(),
  rp: z.object({ id: z.string(), name: z.string() }),
  user: z.object({ id: z.string(), name: z.string(), displayName: z.string() }),
  pubKeyCredParams: z.array(z.object({ type, alg: z.number() })),
  excludeCredentials: descriptors,
  authenticatorSelection: z.object({
    residentKey: required,
    requireResidentKey: z.boolean(),
    userVerification: required,
  }),
});

const requestOptions = z.object({
  challenge: z.string(),
  timeout: z.number(),
  rpId: z.string(),
  userVerification: required,
  allowCredentials: descriptors,
});

const newCredential = z
  .object({
    id: base64url(MAX_PASSKEY_ID_LENGTH),
    authenticatorAttachment: id.nullish(),
    response: z.object({
      clientDataJSON: part,
      attestationObject: part,
      transports: z.array(id).max(MAX_PASSKEY_TRANSPORTS).optional(),
    }),
  })
  .describe('What `navigator.credentials.create` gave, as JSON');

const signedCredential = z
  .object({
    id: base64url(MAX_PASSKEY_ID_LENGTH),
    response: z.object({ clientDataJSON: part, authenticatorData: part, signature: part, userHandle: part.nullish() }),
  })
  .describe('What `navigator.credentials.get` gave, as JSON');

const passkey = z.object({
  id: z.string(),
  credentialId: z.string(),
  name: z.string().describe('Empty if nothing is known of the device, and its owner has not named it'),
  domain: z.string().describe('The host name that it was made for'),
  isUsable: z.boolean().describe('False once the server has moved to another host name'),
  isBackedUp: z.boolean().describe("Whether it is synced to its owner's other devices"),
  createdAt: instant,
  usedAt: instant.nullable(),
});

export type Passkey = z.input<typeof passkey>;
export type CreationOptions = z.input<typeof creationOptions>;
export type RequestOptions = z.input<typeof requestOptions>;
export type NewCredential = z.input<typeof newCredential>;
export type SignedCredential = z.input<typeof signedCredential>;

export const passkeys = {
  startSignUp: defineRoute({
    method: 'POST',
    path: '/api/auth/passkey/register/options',
    summary: 'Check that I may sign up, and get the options with which my device makes a passkey',
    access: 'public',
    body: newcomer,
    reply: creationOptions,
    rateLimits: ['signUp'],
  }),
  signUp: defineRoute({
    method: 'POST',
    path: '/api/auth/passkey/register',
    summary: 'Create an account that has a passkey and no password, and sign in',
    access: 'public',
    body: newcomer.extend({ credential: newCredential }),
    reply: user,
    status: 201,
    rateLimits: ['passkeyUse'],
  }),
  startSignIn: defineRoute({
    method: 'POST',
    path: '/api/auth/passkey/login/options',
    summary: 'Get a challenge for any passkey to sign',
    access: 'public',
    reply: requestOptions,
  }),
  signIn: defineRoute({
    method: 'POST',
    path: '/api/auth/passkey/login',
    summary: 'Sign in with a passkey',
    access: 'public',
    body: z.object({ credential: signedCredential, stayConnected: z.boolean().optional() }),
    reply: user,
    rateLimits: ['passkeyUse'],
  }),

  startConfirming: defineRoute({
    method: 'POST',
    path: '/api/account/confirmation/options',
    summary: 'Get a challenge for one of my passkeys to sign',
    access: 'user',
    reply: requestOptions.extend({ isConfirmed: z.boolean().describe('If true, there is no need to confirm now') }),
  }),
  confirm: defineRoute({
    method: 'POST',
    path: '/api/account/confirmation',
    summary: 'Show that it is me, by a passkey or my password. This session may then make sensitive changes for a time',
    access: 'user',
    body: z.object({ credential: signedCredential.optional(), currentPassword: password.optional() }),
    rateLimits: ['passkeyUse'],
  }),

  list: defineRoute({
    method: 'GET',
    path: '/api/account/passkeys',
    summary: 'My passkeys, oldest first',
    access: 'user',
    reply: z.array(passkey),
    dependsOn: ['account'],
  }),
  startAdding: defineRoute({
    method: 'POST',
    path: '/api/account/passkeys/options',
    summary: 'Get the options with which my device makes a passkey. I must have just signed in, or confirmed',
    access: 'user',
    reply: creationOptions,
  }),
  add: defineRoute({
    method: 'POST',
    path: '/api/account/passkeys',
    summary: 'Add the passkey that my device made',
    access: 'user',
    body: z.object({ credential: newCredential }),
    reply: passkey,
    status: 201,
    rateLimits: ['passkeyAddition'],
  }),
  rename: defineRoute({
    method: 'PUT',
    path: '/api/account/passkeys/:id',
    summary: 'Name one of my passkeys',
    access: 'user',
    params: byId,
    body: z.object({ name: line(MAX_NAME_LENGTH).min(1), seen }),
    reply: passkey,
  }),
  remove: defineRoute({
    method: 'DELETE',
    path: '/api/account/passkeys/:id',
    summary: 'Remove one of my passkeys. I must have just confirmed, and have another way to sign in',
    access: 'user',
    params: byId,
  }),
};
