import { asSyncFailure, needsReconnecting } from '#server/features/calendars/sync-failure.ts';
import type { Context } from '#server/platform/context.ts';
import { readFeed } from '../link.ts';
import type { Account, Chosen, Reading, ReadScope } from '../provider.ts';
import { createDavClient, isIcloud, type Login } from './client.ts';
import { type Collection, listCollections } from './collections.ts';
import { discoverHome, type Home } from './discovery.ts';
import { readEvents } from './read-events.ts';

export const ICLOUD_URL = 'https://caldav.icloud.com/';

export interface CaldavSecret extends Login {
  /** The result of discovery is kept, so that a sync that finds nothing new takes one request. */
  home?: Home;
}

export async function openCaldav(ctx: Context, secret: CaldavSecret): Promise<Account<CaldavSecret, Collection>> {
  try {
    return await openAt(ctx, secret);
  } catch (error) {
    const retry = secondTry(secret, error);
    if (!retry) throw error;
    return openAt(ctx, retry);
  }
}

function secondTry({ home, ...login }: CaldavSecret, error: unknown): CaldavSecret | undefined {
  const problem = asSyncFailure(error)?.problem;
  if (!problem || problem === 'throttled') return undefined;
  // The account may have moved to another host, so its home is discovered again.
  if (home) return needsReconnecting(problem) ? undefined : login;
  // Some servers take only the part of the address before the `@` as the user name.
  const [name, domain] = login.username.split('@');
  return problem === 'credentials_refused' && name && domain ? { ...login, username: name } : undefined;
}

async function openAt(ctx: Context, secret: CaldavSecret): Promise<Account<CaldavSecret, Collection>> {
  const client = createDavClient(ctx, secret);
  const home = secret.home ?? (await discoverHome(ctx, client, secret));

  async function readCollection(calendar: Chosen<Collection>, scope: ReadScope): Promise<Reading> {
    if (calendar.feed) return readFeed(ctx, calendar.feed, calendar, scope);
    return readEvents(ctx, client, calendar.url, {
      window: scope.window,
      timeZone: scope.timeZone,
      me: [scope.email, secret.username, ...home.addresses],
      // Apple treats an all-day event as free unless it says otherwise, or birthdays would block whole days.
      allDay: calendar.allDay === 'auto' && isIcloud(secret) ? 'free-unless-opaque' : calendar.allDay,
      travelTime: true,
    });
  }

  return {
    calendars: await listCollections(client, home),
    async read(chosen, scope) {
      const readings: Reading[] = [];
      for (const calendar of chosen) readings.push(await readCollection(calendar, scope));
      return readings;
    },
    secret: () => ({ ...secret, home }),
  };
}
