/**
 * Gives a page Chromium's virtual authenticator, which stands for a phone whose owner approves every prompt at once.
 * Call it before the page is opened. It also answers the sign-in page's autofill, unless `approves(false)` was called.
 */
export async function addAuthenticator(page, options = {}) {
  const session = await page.context().newCDPSession(page);
  await session.send('WebAuthn.enable');
  const { authenticatorId } = await session.send('WebAuthn.addVirtualAuthenticator', {
    options: {
      protocol: 'ctap2',
      transport: 'internal',
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
      ...options,
    },
  });
  const tell = (method, details = {}) => session.send(`WebAuthn.${method}`, { authenticatorId, ...details });
  return {
    /** The passkeys that it holds, each with its `signCount`. */
    passkeys: async () => (await tell('getCredentials')).credentials,
    /** Takes a passkey from another authenticator's `passkeys()`, as a second device does by syncing. */
    receive: (credential) => tell('addCredential', { credential }),
    /** While false, a prompt waits for a touch that never comes. */
    approves: (enabled) => tell('setAutomaticPresenceSimulation', { enabled }),
    /** While false, every prompt ends as one that the person cancelled. */
    recognises: (isUserVerified) => tell('setUserVerified', { isUserVerified }),
    unplug: () => tell('removeVirtualAuthenticator'),
  };
}

/** Makes a page's browser one that has no passkeys, as those inside some apps are. Call it before the page is opened. */
export function withoutPasskeys(page) {
  return page.addInitScript(() => Reflect.deleteProperty(globalThis, 'PublicKeyCredential'));
}
