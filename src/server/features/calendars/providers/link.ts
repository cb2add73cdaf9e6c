import type { Context } from '#server/platform/context.ts';
import { digestBytes } from '#server/platform/large-bytes.ts';
import type { OutboundReply } from '#server/platform/outbound/outbound.ts';
import { readInWorker } from '../reader/read-in-worker.ts';
import { type FeedValidators, fetchFeed } from './fetch-feed.ts';
import type { Account, Chosen, Reading, ReadScope, RemoteCalendar } from './provider.ts';

export interface LinkSecret {
  url: string;
  /** The addresses under which the owner answers invitations, besides that of their account with us. */
  addresses?: string[];
  /** What identifies the feed that was last fetched successfully. */
  last?: FeedValidators & { version: string };
}

export async function openLink(ctx: Context, { url, addresses, last }: LinkSecret): Promise<Account<LinkSecret>> {
  const reply = await fetchFeed(ctx, url, last);
  const isUnchanged = last !== undefined && reply.status === 304;
  const current = isUnchanged ? last : await describe(reply);
  return {
    calendars: [{ remoteId: 'feed', name: new URL(url).hostname, countsByDefault: true, version: current.version }],
    // An unchanged feed is read again when the window, the zone or a choice has changed. We kept no copy of it.
    async *read(chosen, scope) {
      for (const calendar of chosen)
        yield await readFeed(ctx, url, calendar, scope, { addresses, reply: isUnchanged ? undefined : reply });
    },
    secret: () => ({ url: reply.address, addresses, last: current }),
  };
}

export async function readFeed(
  ctx: Context,
  url: string,
  { allDay }: Chosen<RemoteCalendar>,
  scope: ReadScope,
  { addresses = [], reply }: { addresses?: string[]; reply?: OutboundReply } = {},
): Promise<Reading> {
  const { bytes, url: lastHop } = reply ?? (await fetchFeed(ctx, url));
  return readInWorker(ctx, scope.userId, {
    format: 'file',
    bytes,
    allDay,
    window: scope.window,
    timeZone: scope.timeZone,
    me: [scope.email, ...addresses],
    origin: { readAt: ctx.clock.now(), isOutlookLink: [new URL(url), lastHop].some(isOutlookAddress) },
  });
}

/** A company's own Exchange server has a host of its own, but publishes under the same path as Microsoft's. */
function isOutlookAddress({ hostname, pathname }: URL): boolean {
  return /^\/owa\/calendar\//i.test(pathname) || /^outlook\.(live|office|office365)\.com$/.test(hostname);
}

async function describe({ bytes, header }: OutboundReply): Promise<NonNullable<LinkSecret['last']>> {
  const version = await digestBytes(bytes);
  const modified = header('last-modified');
  // `Last-Modified` counts whole seconds. If it is the second of the reply, a later change could share it.
  const isSettled = Date.parse(modified ?? '') < Date.parse(header('date') ?? '');
  return { version, etag: header('etag'), modified: isSettled ? modified : undefined };
}
