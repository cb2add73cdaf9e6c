import type { User } from '#contract/accounts/accounts.ts';
import { SESSION_ADDRESS, SNAPSHOT_ELEMENT, SNAPSHOT_PATH, type Snapshot } from '#contract/snapshot.ts';
import { SECOND } from '#core/time/instant.ts';
import { destinationAfterLogin } from '#web/features/accounts/login-link.ts';
import { afterSignIn, noteReader } from '#web/features/accounts/use-session.ts';
import { cache } from '#web/lib/api/cache.ts';
import { noteFreshReply, startFromCopies, withdrawCopies } from '#web/lib/api/copies-in-use.ts';
import { loadCopies, recall } from '#web/lib/api/last-seen.ts';
import { expectSnapshot, fillCache } from '#web/lib/api/snapshot.ts';
import { storage, tabStorage } from '#web/lib/storage.ts';
import { waitAtMost } from '#web/lib/wait.ts';
import { ENTRY_PATH, isSignedInPath } from './routes.tsx';

/** After this long the page stops waiting for its snapshot, and makes its reads one by one. */
const SNAPSHOT_PATIENCE = 4 * SECOND;
/** Some versions of Safari now and then never answer the first call to IndexedDB. */
const COPIES_PATIENCE = SECOND;

const userIn = ({ reads }: Snapshot) => reads.find(({ address }) => address === SESSION_ADDRESS)?.reply as User | null;

function adopt(snapshot: Snapshot): Snapshot | undefined {
  const user = userIn(snapshot);
  if (!user && storage.get('signedIn') && isSignedInPath(location.pathname)) {
    // The session has ended. Its own read must meet the 401s that say so, and that lead to the sign-in page.
    withdrawCopies();
    return undefined;
  }
  noteReader(user);
  if (user) {
    tabStorage.set('signedIn', user.id);
    storage.set('session', JSON.stringify(snapshot.session ?? null));
  }
  fillCache(snapshot.reads).forEach(noteFreshReply);
  return snapshot;
}

async function download(page: string): Promise<Snapshot> {
  const response = await fetch(SNAPSHOT_PATH + page, { signal: AbortSignal.timeout(SNAPSHOT_PATIENCE) });
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

function fetchSnapshot(page: string): Promise<unknown> {
  const [reader, sentAt] = [storage.get('signedIn'), Date.now()];
  // A snapshot from before a sign-in, a sign-out or any other change would put the old state back on the screen.
  const isOvertaken = () =>
    storage.get('signedIn') !== reader ||
    cache
      .getMutationCache()
      .getAll()
      .some(({ state }) => state.submittedAt >= sentAt);
  const arrival = download(page).then(
    (snapshot) => (isOvertaken() ? undefined : adopt(snapshot)),
    () => undefined,
  );
  expectSnapshot(arrival);
  return arrival;
}

/** Without "Stay connected", a session ends when the browser closes, and the next person must not glimpse its pages. */
function guessSession(): 'open' | 'ended' | 'in doubt' {
  const session: Snapshot['session'] = JSON.parse(storage.get('session') ?? 'null');
  if (session && session.endsAt <= Date.now()) return 'ended';
  return session?.staysConnected || tabStorage.get('signedIn') === storage.get('signedIn') ? 'open' : 'in doubt';
}

/** Fills the cache from the snapshot in the page, or else from the last copies. Tells whether a whole page can be drawn. */
export async function gatherFirstReads(): Promise<boolean> {
  startFromCopies();
  const here = () => location.pathname + location.search;
  afterSignIn(() =>
    fetchSnapshot(ENTRY_PATH.test(location.pathname) ? destinationAfterLogin(location.search) : here()),
  );
  const element = document.getElementById(SNAPSHOT_ELEMENT);
  element?.remove();
  if (element?.textContent) {
    const snapshot = adopt(JSON.parse(element.textContent));
    expectSnapshot(Promise.resolve(snapshot));
    void loadCopies();
    return snapshot !== undefined;
  }
  const session = guessSession();
  if (session === 'ended') withdrawCopies();
  const arrival = fetchSnapshot(here());
  await waitAtMost(COPIES_PATIENCE, loadCopies());
  if (recall(SESSION_ADDRESS) && session === 'in doubt') await arrival;
  return recall(SESSION_ADDRESS) !== undefined;
}
