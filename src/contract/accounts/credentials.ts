import { z } from 'zod';
import { jointProblem } from '../errors.ts';
import { MAX_LINK_LENGTH, MAX_PROVIDER_CODE_LENGTH, MIN_PASSWORD_LENGTH } from '../limits.ts';
import { defineRoute } from '../route.ts';
import { byId, id, instant, line, timeZone } from '../values.ts';
import { arrival, email, password, user } from './accounts.ts';

const currentPassword = password
  .optional()
  .describe('Not needed by someone who has none, or just after POST /api/account/confirmation');
const newPassword = password.min(MIN_PASSWORD_LENGTH);
const provider = z.enum(['google', 'oidc']);

const linkPurpose = z.enum(['reset', 'confirm', 'admin']);
const linkState = z.enum(['usable', 'spent', 'suspended']).describe('`spent` is also for an expired or unknown link');

const device = z.object({
  id: z.string(),
  browser: z.string().describe('Such as Firefox. Empty if unknown'),
  system: z.string(),
  isCurrent: z.boolean(),
  createdAt: instant,
  seenAt: instant.describe('To the hour'),
});

export type Device = z.input<typeof device>;
export type LinkPurpose = z.input<typeof linkPurpose>;
export type LinkState = z.input<typeof linkState>;
export type ProviderId = z.input<typeof provider>;

export const credentials = {
  changePassword: defineRoute({
    method: 'PUT',
    path: '/api/account/password',
    summary: 'Change my password, which signs out my other devices',
    access: 'user',
    body: z
      .object({ currentPassword, newPassword, confirmPassword: password.optional() })
      .refine(
        (body) => (body.confirmPassword ?? body.newPassword) === body.newPassword,
        jointProblem('passwords_differ', { field: 'confirmPassword' }),
      ),
    rateLimits: ['credentialChange'],
  }),
  changeEmail: defineRoute({
    method: 'PUT',
    path: '/api/account/email',
    summary: 'Change my address: at once, or where the server has mail, when the link sent there is opened',
    access: 'user',
    body: z.object({ email, currentPassword }),
    reply: z.object({ isPending: z.boolean() }),
    rateLimits: ['credentialChange'],
  }),
  resendConfirmation: defineRoute({
    method: 'POST',
    path: '/api/account/email/confirmation',
    summary: 'Mail me a new link that confirms my address',
    access: 'user',
    rateLimits: ['credentialChange'],
  }),
  confirmEmail: defineRoute({
    method: 'POST',
    path: '/api/auth/confirm-email',
    summary: 'Use the token of a /confirm-email link',
    access: 'public',
    body: z.object({ token: id }),
    rateLimits: ['signInFromAddress'],
  }),
  checkLink: defineRoute({
    method: 'POST',
    path: '/api/auth/check-link',
    summary: 'Whether a link that works once can still be used. Asking does not use it up',
    access: 'public',
    body: z.object({ purpose: linkPurpose, token: id }),
    reply: z.object({ state: linkState }),
    isRead: true,
    dependsOn: [],
  }),
  askForReset: defineRoute({
    method: 'POST',
    path: '/api/auth/forgot-password',
    summary: 'Mail a /reset-password link. The reply is the same whether the address has an account or not',
    access: 'public',
    body: z.object({
      email,
      redirect_after: arrival.shape.redirect_after.describe(
        'The page that the link leads on to, with any invitation in it',
      ),
    }),
    rateLimits: ['resetForAccount', 'resetFromAddress'],
  }),
  resetPassword: defineRoute({
    method: 'POST',
    path: '/api/auth/reset-password',
    summary: 'Use the token of a /reset-password link, sign out every device, remove every passkey, and sign in',
    access: 'public',
    body: z.object({ token: id, newPassword, stayConnected: z.boolean().optional() }),
    reply: user,
    rateLimits: ['signInFromAddress'],
  }),

  listDevices: defineRoute({
    method: 'GET',
    path: '/api/account/devices',
    summary: 'Where I am signed in, latest first',
    access: 'user',
    reply: z.array(device),
    dependsOn: ['devices'],
  }),
  signOutDevice: defineRoute({
    method: 'DELETE',
    path: '/api/account/devices/:id',
    summary: 'Sign out one of my devices',
    access: 'user',
    params: byId,
  }),

  startProvider: defineRoute({
    method: 'GET',
    path: '/api/auth/providers/:provider',
    summary:
      'Go to a sign-in provider. With `link`, someone who is signed in links it to their account, and comes back to /profile',
    access: 'public',
    rateLimits: ['providerSignIn'],
    params: z.object({ provider }),
    query: arrival.extend({
      timeZone: timeZone.optional(),
      stayConnected: z.enum(['true', 'false']).optional(),
      link: z.literal('true').optional(),
    }),
    status: 302,
  }),
  finishProvider: defineRoute({
    method: 'GET',
    path: '/api/auth/callback',
    summary:
      'Where a provider sends a person back. A failure goes to /login or /profile, with one of SIGN_IN_FAULTS as `error`',
    access: 'public',
    rateLimits: ['providerSignIn'],
    query: z
      .object({ code: line(MAX_PROVIDER_CODE_LENGTH), state: line(MAX_LINK_LENGTH), iss: line(MAX_LINK_LENGTH) })
      .partial(),
    status: 302,
  }),
  listProviders: defineRoute({
    method: 'GET',
    path: '/api/account/providers',
    summary: 'The providers that I can sign in with',
    access: 'user',
    reply: z.array(z.object({ provider })),
    dependsOn: ['account'],
  }),
  unlinkProvider: defineRoute({
    method: 'DELETE',
    path: '/api/account/providers/:provider',
    summary: 'Stop signing in with a provider. I must have another way in',
    access: 'user',
    params: z.object({ provider }),
  }),
};
