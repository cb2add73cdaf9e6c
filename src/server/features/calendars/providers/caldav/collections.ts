import { unescape as decodeLeniently } from 'node:querystring';
import { SyncFailure } from '#server/features/calendars/sync-failure.ts';
import type { RemoteCalendar } from '../provider.ts';
import type { DavClient } from './client.ts';
import type { Home } from './discovery.ts';
import type { Resource } from './multistatus.ts';
import { childrenOf, textsOf } from './xml.ts';

export interface Collection extends RemoteCalendar {
  url: URL;
  /** The address of a subscribed calendar's feed. The server holds no events for such a calendar. */
  feed?: string;
}

const PROPERTIES = [
  'd:resourcetype',
  'd:displayname',
  'c:supported-calendar-component-set',
  'c:schedule-calendar-transp',
  'cs:getctag',
  'cs:source',
];

/** A real account has one home folder, or a few. */
const MAX_HOMES = 5;

export async function listCollections(client: DavClient, home: Home): Promise<Collection[]> {
  const collections: Collection[] = [];
  for (const url of home.urls.slice(0, MAX_HOMES)) {
    const { resources, locate } = await client.find(new URL(url), 1, PROPERTIES);
    // A calendar that the server failed to describe must not be mistaken for one that was deleted.
    if (resources.some(failedToDescribe)) throw new SyncFailure('calendar_incomplete');
    collections.push(...resources.flatMap((resource) => describe(resource, locate(resource.href))));
  }
  return collections;
}

function failedToDescribe({ errors, properties }: Resource): boolean {
  return errors.some((status) => status >= 500) && !properties.has('resourcetype');
}

function describe({ status, properties }: Resource, url: URL): Collection[] {
  // The decoded path is the id, because the host may change and servers differ in what they escape.
  const path = decodeLeniently(url.pathname).replace(/\/$/, '');
  const has = (property: string, child: string) => childrenOf(properties.get(property), child).length > 0;
  const components = childrenOf(properties.get('supported-calendar-component-set'), 'comp');
  const holdsEvents = components.length === 0 || components.some(({ attributes }) => attributes.name === 'VEVENT');
  const source = textsOf(properties.get('source'), 'href')[0]?.replace(/^webcals?:/i, 'https:') ?? '';
  const feed = has('resourcetype', 'subscribed') && URL.canParse(source) ? source : undefined;
  const isWithheld = properties.has('resourcetype') ? has('resourcetype', 'subscribed') && !feed : status !== 404;
  const name = properties.get('displayname')?.text.trim() ?? '';
  if (isWithheld) return [{ remoteId: path, name, countsByDefault: false, isWithheld, url }];
  if (!holdsEvents || !(feed || has('resourcetype', 'calendar'))) return [];

  return [
    {
      remoteId: path,
      name: name || path.slice(path.lastIndexOf('/') + 1),
      countsByDefault: !feed && !has('schedule-calendar-transp', 'transparent'),
      version: (!feed && properties.get('getctag')?.text.trim()) || undefined,
      url,
      feed,
    },
  ];
}
