import { cache } from '#web/lib/api/cache.ts';
import { newClientId } from '#web/lib/api/client.ts';
import { createStore, useStore } from '#web/lib/store.ts';
import { binderOf } from '#web/lib/use-fields.ts';
import { sessionQuery } from './use-session.ts';

/** The client id lasts as long as the draft, so that signing up again after a lost reply finds the same account. */
const blank = () => ({ email: '', password: '', stayConnected: true, clientId: newClientId() });

/** Only a group's page asks for a name. The other forms must send none, so it starts absent and not empty. */
type Draft = ReturnType<typeof blank> & { firstName?: string; lastName?: string };

/** It holds a password, so it is kept in memory and never in storage. */
const store = createStore<Draft>(blank());

// Whoever signs out later must not leave a filled form behind, even if they signed in through another tab.
let wasSignedIn = Boolean(cache.getQueryData(sessionQuery(true).queryKey));
cache.getQueryCache().subscribe(({ query }) => {
  if (!query.meta?.isSession) return;
  const isSignedIn = Boolean(query.state.data);
  if (isSignedIn !== wasSignedIn) store.set(blank());
  wasSignedIn = isSignedIn;
});

/** What is typed to sign in or up. It outlives the form, so that reading the terms or asking for a link loses nothing. */
export function useEntryDraft() {
  const draft = useStore(store);
  const change = (changes: Partial<Draft>) => store.set({ ...store.get(), ...changes });
  return { draft, change, bind: binderOf(draft, change) };
}
