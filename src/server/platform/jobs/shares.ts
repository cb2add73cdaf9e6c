import type { JobOwner } from './lanes.ts';

interface Line<Job> {
  owner: JobOwner;
  jobs: Job[];
}

/**
 * Decides which waiting job of a lane starts next. A job may start only while its account and its host, added
 * together, hold fewer places than are still free. So those whose jobs hang stop growing while there is room left, and
 * a newcomer finds a place at once, without anyone having to know how many others there are.
 */
export function createShares<Job>(width: number) {
  /** A line for each pair of an account and a host. Among equals the first goes next, and then moves to the end. */
  const lines = new Map<string, Line<Job>>();
  const heldByAccount = new Map<string | undefined, number>();
  const heldByHost = new Map<string | undefined, number>();
  let free = width;

  const keyOf = ({ userId, host }: JobOwner) => `${userId} ${host}`;

  function hold({ userId, host }: JobOwner, places: number): void {
    free -= places;
    addTo(heldByAccount, userId, places);
    if (host) addTo(heldByHost, host, places);
  }

  /** For an account's first job the host counts only half, or a few accounts could close a host to all the others. */
  function heldFor({ userId, host }: JobOwner): number {
    const [byAccount = 0, byHost = 0] = [heldByAccount.get(userId), heldByHost.get(host)];
    return byAccount === 0 ? byHost / 2 : byAccount + byHost;
  }

  function lineThatHoldsLeast(): Line<Job> | undefined {
    let [next, least]: [Line<Job> | undefined, number] = [undefined, free];
    for (const line of lines.values()) {
      if (least === 0) break;
      const held = heldFor(line.owner);
      if (held < least) [next, least] = [line, held];
    }
    return next;
  }

  return {
    add(owner: JobOwner, job: Job): void {
      const line = lines.get(keyOf(owner)) ?? { owner, jobs: [] };
      line.jobs.push(job);
      lines.set(keyOf(owner), line);
    },

    /** Gives the next job that may start, if there is one. It holds a place until `release` is called. */
    take(): { job: Job; release(): void } | undefined {
      const line = lineThatHoldsLeast();
      const job = line?.jobs.shift();
      if (!line || job === undefined) return undefined;
      lines.delete(keyOf(line.owner));
      if (line.jobs.length > 0) lines.set(keyOf(line.owner), line);
      hold(line.owner, 1);
      return { job, release: () => hold(line.owner, -1) };
    },
  };
}

function addTo<Key>(counts: Map<Key, number>, key: Key, change: number): void {
  const count = (counts.get(key) ?? 0) + change;
  if (count === 0) counts.delete(key);
  else counts.set(key, count);
}
