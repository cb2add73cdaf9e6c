import { useEffect, useEffectEvent } from 'react';
import type { User } from '#contract/accounts/accounts.ts';
import type { SignedCredential } from '#contract/accounts/passkeys.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { useEntryDraft } from '../entry-draft.ts';
import { closePrompt, signChallenge } from './device.ts';
import { OPTIONS_KEEP } from './prepared.ts';
import { signInOptions, signInWithPasskey } from './sign-in.ts';

interface Options {
  isOffered: boolean;
  /** Also lists the passkeys under the page's field whose `autocomplete` ends in `webauthn`. */
  hasAutofill?: boolean;
  onSignedIn: (user: User) => void;
}

/** Gives the action of a button that signs in with a passkey. */
export function usePasskeySignIn({ isOffered, hasAutofill = false, onSignedIn }: Options) {
  const { stayConnected } = useEntryDraft().draft;
  const signIn = useAction({
    run(picked: { credential?: SignedCredential }) {
      const { credential } = picked;
      if (!credential) return signInWithPasskey({ stayConnected });
      // A signature works once. So if its reply is lost, the next try asks for the passkey again.
      picked.credential = undefined;
      signInOptions.drop();
      return send('POST /api/auth/passkey/login', { body: { credential, stayConnected } });
    },
    onSuccess: (user) => user && onSignedIn(user),
    savesNothing: true,
    failure: false,
  });

  const onPicked = useEffectEvent((credential: SignedCredential) => signIn.mutate({ credential }));
  const isWaiting = isOffered && !signIn.isPending && !signIn.data;
  const isListed = hasAutofill && !signIn.error;
  useEffect(() => {
    if (!isWaiting) return;
    let isCurrent = true;
    async function getReady() {
      const options = await signInOptions.prepare();
      if (!isListed || !(await PublicKeyCredential.isConditionalMediationAvailable?.()) || !isCurrent) return;
      const credential = await signChallenge(options, { useBrowserAutofill: true });
      if (credential && isCurrent) onPicked(credential);
    }
    // Nobody has asked for anything yet, so a failure is not shown. The button would fetch its own options.
    const getReadyQuietly = () => void getReady().catch(() => {});
    getReadyQuietly();
    const renewal = setInterval(getReadyQuietly, OPTIONS_KEEP);
    return () => {
      isCurrent = false;
      clearInterval(renewal);
    };
  }, [isWaiting, isListed]);
  useEffect(() => (hasAutofill ? closePrompt : undefined), [hasAutofill]);
  return signIn;
}
