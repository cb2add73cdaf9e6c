/** Why signing in through a provider failed. The page that the person lands on has a text for each. */
export const SIGN_IN_FAULTS = [
  'provider_failed',
  'provider_cancelled',
  'provider_attempt_expired',
  /** The provider gave no usable address. An address that it has not confirmed is accepted. */
  'provider_email_unconfirmed',
  /** An account has that address: sign in to it, then link the provider from the profile. */
  'provider_email_taken',
  'provider_linked_elsewhere',
  /** An account that has a passkey must confirm before it links a provider. */
  'confirmation_needed',
  'invite_only',
  'account_suspended',
  'rate_limited',
] as const;

export type SignInFault = (typeof SIGN_IN_FAULTS)[number];
