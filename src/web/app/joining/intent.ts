import { tabStorage } from '#web/lib/storage.ts';

// A visitor who taps "Join" must sign up or in first, perhaps at another site. The tap is remembered in the tab, and not
// in the address, because then any link could make a signed-in person join a group unasked.

export const rememberToJoin = (token: string) => tabStorage.set('joining', token);

/** Whether this tab's visitor asked to join by this link. It answers yes only once. */
export function takeIntentToJoin(token: string): boolean {
  const isMeant = tabStorage.get('joining') === token;
  if (isMeant) tabStorage.remove('joining');
  return isMeant;
}
