// This is the only file that imports the library. `device.ts` loads it on demand.
import {
  type PublicKeyCredentialCreationOptionsJSON,
  type PublicKeyCredentialRequestOptionsJSON,
  startAuthentication,
  startRegistration,
  WebAuthnAbortService,
} from '@simplewebauthn/browser';
import type { CreationOptions, RequestOptions } from '#contract/accounts/passkeys.ts';

export function create(options: CreationOptions) {
  return startRegistration({ optionsJSON: options as PublicKeyCredentialCreationOptionsJSON });
}

export function sign(options: RequestOptions, useBrowserAutofill: boolean) {
  return startAuthentication({ optionsJSON: options as PublicKeyCredentialRequestOptionsJSON, useBrowserAutofill });
}

export const cancel = () => WebAuthnAbortService.cancelCeremony();
