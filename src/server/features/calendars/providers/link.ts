import type { Context } from '../../../platform/context.ts';
import { digestBytes } from '../../../platform/large-bytes.ts';
import type { OutboundReply } from '../../../platform/outbound/outbound.ts';
import { readInWorker } from '../reader/read-in-worker.ts';
import { type FeedValidators, fetchFeed } from './fetch-feed.ts';
import type { Account, Chosen, Reading, ReadScope, RemoteCalendar } from './provider.ts';

export interface LinkSecret {
  url: string;
  /** Of the last good fetch. */
  last?: FeedValidators & { version: string };
}

export async function openLink(ctx: Context, { url, last }: LinkSecret): Promise<Account<LinkSecret>> {
  const reply = await fetchFeed(ctx, url, last);
  const isUnchanged = last !== undefined && reply.status === 304;
  const current = isUnchanged ? last : await describe(reply);
  return {
    calendars: [{ remoteId: 'feed', name: new URL(url).hostname, countsByDefault: true, version: current.version }],
    // An unchanged feed is read again when the window, the zone or a choice has changed. We kept no copy of it.
    read: (chosen, scope) =>
      Promise.all(chosen.map((calendar) => readFeed(ctx, isUnchanged ? url : reply, calendar, scope))),
    secret: () => ({ url: reply.address, last: current }),
  };
}

export async function readFeed(
  ctx: Context,
  feed: string | OutboundReply,
  { allDay }: Chosen<RemoteCalendar>,
  scope: ReadScope,
): Promise<Reading> {
  const { bytes } = typeof feed === 'string' ? await fetchFeed(ctx, feed) : feed;
  return readInWorker(ctx, {
    format: 'file',
    bytes,
    allDay,
    window: scope.window,
    timeZone: scope.timeZone,
    me: [scope.email],
  });
}

async function describe({ bytes, header }: OutboundReply): Promise<NonNullable<LinkSecret['last']>> {
  const version = await digestBytes(bytes);
  const modified = header('last-modified');
  // A date counts in seconds, so one from the second of the reply could miss a change within it.
  const isSettled = Date.parse(modified ?? '') < Date.parse(header('date') ?? '');
  return { version, etag: header('etag'), modified: isSettled ? modified : undefined };
}
