import { unescape as decodeLeniently } from 'node:querystring';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { MAX_CALENDAR_BYTES } from '#core/icalendar/limits.ts';
import { isZip } from '#core/icalendar/syntax/bytes.ts';
import type { Context } from '#server/platform/context.ts';
import type { OutboundReply } from '#server/platform/outbound/outbound.ts';
import { passwordSignIn } from '#server/platform/outbound/password-sign-in.ts';
import { asSyncFailure, failureOf, SyncFailure } from '../sync-failure.ts';
import { feedsOfPage, isGooglePublicFeed } from './page-address.ts';

/** What lets a feed's server answer that nothing has changed since an earlier fetch. */
export interface FeedValidators {
  etag?: string;
  modified?: string;
}

export interface Feed extends OutboundReply {
  /** Where to fetch the feed next time. It differs from the address that was asked for only if that gave a web page. */
  address: string;
}

const HEADERS = {
  accept: 'text/calendar, */*;q=0.5',
  // Outlook answers with an error or a redirect loop unless this looks like a whole browser's.
  'user-agent':
    'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36 Bientot',
};

/** A calendar begins at the top of its file, after a few stray lines at most. */
const HEAD_BYTES = 64 * 1024;

/**
 * Fetches the feed at an address, or the feed behind it if the address is that of a calendar's web page. An address
 * with validators has given a feed before, so it is never taken for a page.
 */
export async function fetchFeed(ctx: Context, address: string, last?: FeedValidators): Promise<Feed> {
  const [behindPage, ...others] = last ? [] : feedsOfPage(new URL(address));
  if (!behindPage) return fetchAt(ctx, address, last);

  // An address may look like a page's and still give a feed. A real page may also refuse us, or ask for a sign-in.
  const direct = await fetchAt(ctx, address).catch((error) => {
    if (!asSyncFailure(error)) throw error;
  });
  if (direct && holdsCalendar(direct)) return direct;
  // Reading only one of the calendars would show the events of the others as free time.
  if (others.length > 0) throw new SyncFailure('several_calendars');
  return fetchAt(ctx, behindPage.href);
}

async function fetchAt(ctx: Context, address: string, last?: FeedValidators): Promise<Feed> {
  const url = ctx.outbound.secured(new URL(address));
  const login = { username: decodeLeniently(url.username), password: decodeLeniently(url.password) };
  const mayHavePassword = (hop: URL) => login.username !== '' && hop.origin === url.origin;
  const reply = await ctx.outbound.send({
    url,
    headers: { ...HEADERS, ...onlyIfChanged(last) },
    maxBytes: MAX_CALENDAR_BYTES,
    signIn: passwordSignIn(login, mayHavePassword),
  });
  if (isGooglePublicFeed(url) && isHiddenByGoogle(reply)) throw new SyncFailure('google_calendar_not_public');
  if (reply.status === 401 && mayHavePassword(reply.url)) throw new SyncFailure('credentials_refused');
  if (reply.status === 401 || reply.status === 410) throw new SyncFailure('link_revoked');
  if (reply.status !== 200 && !(last && reply.status === 304)) throw failureOf(reply);
  return { ...reply, address };
}

/** Google says that a private calendar does not exist, refuses it, or redirects to its sign-in page. */
function isHiddenByGoogle(reply: OutboundReply): boolean {
  if (reply.status === 200) return !isGooglePublicFeed(reply.url) && !holdsCalendar(reply);
  return reply.status === 403 || reply.status === 404;
}

/** Goes by the content, because many feeds are served with the type of a web page. */
function holdsCalendar({ bytes }: OutboundReply): boolean {
  const head = legacyHookDecode(bytes.subarray(0, HEAD_BYTES));
  return isZip(bytes) || /^.{0,3}BEGIN: ?VCALENDAR/im.test(head);
}

function onlyIfChanged(last: FeedValidators | undefined): Record<string, string> {
  if (last?.etag) return { 'if-none-match': last.etag };
  return last?.modified ? { 'if-modified-since': last.modified } : {};
}
