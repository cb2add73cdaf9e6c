import type { SyncProblem } from '#contract/calendars/sync-problems.ts';
import { asSyncFailure, SyncFailure } from '#server/features/calendars/sync-failure.ts';
import type { Context } from '#server/platform/context.ts';
import { type DavClient, isIcloud, type Login } from './client.ts';
import { textsOf } from './xml.ts';

export interface Home {
  /** The folders that hold the account's calendars. */
  urls: string[];
  /** The addresses under which the account appears in invitations. */
  addresses: string[];
}

/** These problems mean only that the service is not at this address. Even a 403 can mean a wrong path. */
const NOT_HERE: SyncProblem[] = ['not_caldav', 'calendar_gone', 'access_refused', 'calendar_incomplete'];

/** Finds the account's calendar folders from a server's name or any address on it, as RFC 6764 describes. */
export async function discoverHome(ctx: Context, client: DavClient, login: Login): Promise<Home> {
  let telling: SyncFailure | undefined;
  for (const url of await candidates(ctx, login)) {
    try {
      return await homeAt(client, url);
    } catch (error) {
      const failure = asSyncFailure(error);
      if (!failure || failure.problem.endsWith('credentials_refused') || failure.problem === 'timed_out') throw error;
      if (!NOT_HERE.includes(failure.problem)) telling ??= failure;
    }
  }
  throw telling ?? new SyncFailure(isIcloud(login) ? 'provider_error' : 'not_caldav');
}

async function candidates(ctx: Context, login: Login): Promise<URL[]> {
  const given = new URL(login.url);
  if (isIcloud(login)) return [given];
  const wellKnown = new URL('/.well-known/caldav', given);
  if (given.pathname !== '/') return [given, wellKnown];
  const published = given.port ? undefined : await ctx.outbound.findService(`_caldavs._tcp.${given.hostname}`);
  return published && URL.canParse(published) ? [new URL(published), wellKnown, given] : [wellKnown, given];
}

async function homeAt(client: DavClient, url: URL): Promise<Home> {
  const root = await client.find(url, 0, ['d:current-user-principal']);
  const [principal] = textsOf(root.resources[0]?.properties.get('current-user-principal'), 'href');
  if (!principal) throw new SyncFailure('not_caldav');
  const { resources, locate } = await client.find(root.locate(principal), 0, [
    'c:calendar-home-set',
    'c:calendar-user-address-set',
  ]);
  const hrefsOf = (name: string) => textsOf(resources[0]?.properties.get(name), 'href');
  const urls = hrefsOf('calendar-home-set').map((href) => locate(href).href);
  if (urls.length === 0) throw new SyncFailure('not_caldav');
  return { urls, addresses: [principal, ...hrefsOf('calendar-user-address-set')] };
}
