import { t } from 'i18next';
import type { CreationOptions, NewCredential, RequestOptions, SignedCredential } from '#contract/accounts/passkeys.ts';
import { ApiError } from '#web/lib/api/error.ts';

// Before iOS 17.4, Safari shows its prompt only during a tap, or after one `fetch` made in that tap. So the library is
// loaded before the tap and kept here, where it can be had without waiting.

let library: typeof import('./library.ts') | undefined;

export async function loadLibrary() {
  library ??= await import('./library.ts');
  return library;
}

/** A cancelled prompt and one that timed out have the same name. A prompt is aborted when another one starts. */
const NOT_FAULTS = ['NotAllowedError', 'AbortError'];

/** The fault takes the form of a refusal, so that a form shows its text, and an action does not prompt again by itself. */
function explain(error: unknown): undefined {
  const name = error instanceof Error ? error.name : '';
  if (NOT_FAULTS.includes(name)) return undefined;
  const message = t(name === 'InvalidStateError' ? 'auth.passkey_exists' : 'auth.passkey_failed');
  throw new ApiError(400, '', JSON.stringify({ code: 'passkey_refused', message }));
}

/** Has the device make a passkey. Gives undefined if the person cancelled. */
export async function makePasskey(options: CreationOptions): Promise<NewCredential | undefined> {
  return (await loadLibrary()).create(options).catch(explain);
}

/** Has the device sign a challenge. Gives undefined if the person cancelled. */
export async function signChallenge(
  options: RequestOptions,
  { useBrowserAutofill = false } = {},
): Promise<SignedCredential | undefined> {
  return (await loadLibrary()).sign(options, useBrowserAutofill).catch(explain);
}

/** Ends the autofill's request, which otherwise waits for as long as the app is open. */
export function closePrompt(): void {
  library?.cancel();
}

/** TypeScript's types lack this method. */
interface Signals {
  signalUnknownCredential?(which: { rpId: string; credentialId: string }): Promise<void>;
}

/** Asks the device to stop offering a passkey that opens nothing here. Only recent browsers can. */
export function forgetPasskey(credentialId: string): void {
  const browser = globalThis.PublicKeyCredential as Signals | undefined;
  void browser?.signalUnknownCredential?.({ rpId: location.hostname, credentialId }).catch(() => {});
}
