interface InstallPrompt extends Event {
  prompt: () => Promise<unknown>;
  userChoice: Promise<{ outcome: 'accepted' | 'dismissed' }>;
}

let deferred: InstallPrompt | undefined;

/** Keeps Chromium's offer to install, which may come before the page with the install button has loaded. */
export function deferInstallPrompt(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    deferred = event as InstallPrompt;
  });
}

/** Each offer can be shown once, and only from a tap. */
export async function showInstallPrompt(): Promise<'accepted' | 'dismissed' | 'unavailable'> {
  const offer = deferred;
  deferred = undefined;
  if (!offer) return 'unavailable';
  await offer.prompt();
  return (await offer.userChoice).outcome;
}
