import type { Query, QueryClient, QueryKey } from '@tanstack/react-query';
import { type Topic, touches } from '#contract/topics.ts';
import { SECOND } from '#core/time/instant.ts';
import { sleep } from '../wait.ts';

/** A read waits this long before it is fetched again, so that a burst of topics costs one fetch. */
const SHORTEST_WAIT = 100;
const LONGEST_WAIT = 2 * SECOND;
/** The wait doubles each time that a read goes out of date within this long of its last fetch. */
const CALM = SECOND;
/** Past this many changes, one whole fetch costs less than fetching each part that changed. */
const MOST_CAUSES = 5;

/** For the few reads that must stay fresh in a hidden tab, such as those behind the number on the app's icon. */
export const EVEN_WHEN_HIDDEN = { meta: { isFollowedWhenHidden: true } };

export const isFromApi = ({ queryKey }: Query) => queryKey[1] === 'api';
const untilAnswered = (query: Query) => Promise.allSettled([query.promise]);

/** Decides when the reads in a cache are fetched again. Reads that are not on screen are only marked as out of date. */
export function createScheduler(cache: QueryClient, isVisible: () => boolean) {
  const dependencies = new WeakMap<QueryKey, Topic[]>();
  const lastFetches = new WeakMap<Query, { at: number; wait: number }>();
  /** The reads that wait to be fetched, each with the topics that caused it, or with none if they are not all known. */
  const outdated = new Map<Query, Topic[] | undefined>();
  const causes = new WeakMap<QueryKey, Topic[] | undefined>();
  const previewed = new Set<Query>();
  const everyRead = () => cache.getQueryCache().getAll();

  async function fetchNow(query: Query, wait = 0): Promise<void> {
    // The library does not restart a read that has no data yet, and that read may have begun before the change.
    if (query.state.data === undefined) await untilAnswered(query);
    const wasUpToDate = query.state.fetchStatus === 'idle' && query.isActive() && !query.state.isInvalidated;
    causes.set(query.queryKey, wasUpToDate ? outdated.get(query) : undefined);
    outdated.delete(query);
    lastFetches.set(query, { at: Date.now(), wait });
    await cache.invalidateQueries({ queryKey: query.queryKey, exact: true });
  }

  const isDue = (query: Query) =>
    outdated.has(query) && !previewed.has(query) && (isVisible() || query.meta?.isFollowedWhenHidden);

  async function fetchSoon(query: Query, topics: Topic[] | undefined): Promise<void> {
    const isWaiting = outdated.has(query);
    const earlier = isWaiting ? outdated.get(query) : [];
    outdated.set(query, earlier && topics && earlier.length < MOST_CAUSES ? [...earlier, ...topics] : undefined);
    if (isWaiting) return;
    const last = lastFetches.get(query);
    const doubled = last && Date.now() - last.at < CALM + last.wait ? 2 * last.wait : 0;
    const wait = Math.min(Math.max(doubled, SHORTEST_WAIT), LONGEST_WAIT);
    await sleep(wait);
    // Restarting a fetch that is under way would starve the read while topics keep coming.
    await untilAnswered(query);
    if (isDue(query)) await fetchNow(query, wait);
  }

  async function check(query: Query, topics: Topic[]): Promise<void> {
    // A read's dependencies come with its first reply. If it never had one, any topic may concern it.
    if (!dependencies.has(query.queryKey) && query.state.fetchStatus !== 'idle') await untilAnswered(query);
    const needs = dependencies.get(query.queryKey);
    const touching = needs && topics.filter((topic) => needs.some((need) => touches(topic, need)));
    if (touching?.length !== 0) await fetchSoon(query, touching);
  }

  /** Fetches whatever is out of date without waiting, as when the tab is seen again. */
  const catchUp = () => Promise.all([...outdated.keys()].filter(isDue).map((query) => fetchNow(query)));

  return {
    catchUp,
    learn: (queryKey: QueryKey, topics: Topic[]) => dependencies.set(queryKey, topics),
    hear(topics: Topic[]): void {
      if (topics.length > 0) for (const query of everyRead().filter(isFromApi)) void check(query, topics);
    },
    /** For when topics may have been missed, as after a lost connection. */
    fetchAll() {
      for (const query of everyRead()) outdated.set(query, undefined);
      return Promise.all(everyRead().map((query) => previewed.has(query) || fetchNow(query)));
    },
    /** For a large read that can mend itself in part: the only topics that it has missed. Only its first fetch gets them. */
    takeCauses(queryKey: QueryKey): Topic[] | undefined {
      const topics = causes.get(queryKey);
      causes.delete(queryKey);
      return topics;
    },
    /** Leaves a read alone until `finishActions`, because a fetch would wipe the preview that it shows. */
    holdForPreview(query: Query): void {
      previewed.add(query);
      outdated.set(query, undefined);
    },
    /** Call it when one of this page's actions has ended. After a failure, any read may be out of date. */
    finishActions(isInDoubt: boolean, stillPreviewed?: ReadonlySet<Query | undefined>) {
      for (const query of previewed) if (!stillPreviewed?.has(query)) previewed.delete(query);
      if (isInDoubt) for (const query of everyRead().filter(isFromApi)) outdated.set(query, undefined);
      return catchUp();
    },
  };
}
