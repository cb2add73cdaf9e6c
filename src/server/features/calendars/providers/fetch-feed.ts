import { unescape as decodeLeniently } from 'node:querystring';
import { MAX_CALENDAR_BYTES } from '../../../../core/icalendar/limits.ts';
import type { Context } from '../../../platform/context.ts';
import type { OutboundReply } from '../../../platform/outbound/outbound.ts';
import { passwordSignIn } from '../../../platform/outbound/password-sign-in.ts';
import { failureOf, SyncFailure } from '../sync-failure.ts';

/** What lets a feed's server answer that nothing has changed since an earlier fetch. */
export interface FeedValidators {
  etag?: string;
  modified?: string;
}

const HEADERS = {
  accept: 'text/calendar, */*;q=0.5',
  // Outlook answers with an error or a redirect loop unless this looks like a whole browser's.
  'user-agent':
    'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36 Bientot',
};

export async function fetchFeed(ctx: Context, address: string, last?: FeedValidators): Promise<OutboundReply> {
  const url = ctx.outbound.secured(new URL(address));
  const login = { username: decodeLeniently(url.username), password: decodeLeniently(url.password) };
  const reply = await ctx.outbound.send({
    url,
    headers: { ...HEADERS, ...onlyIfChanged(last) },
    maxBytes: MAX_CALENDAR_BYTES,
    signIn: login.username ? passwordSignIn(login, (hop) => hop.origin === url.origin) : undefined,
  });
  if (reply.status === 401 || reply.status === 410) throw new SyncFailure('link_revoked');
  if (reply.status !== 200 && !(last && reply.status === 304)) throw failureOf(reply);
  return reply;
}

function onlyIfChanged(last: FeedValidators | undefined): Record<string, string> {
  if (last?.etag) return { 'if-none-match': last.etag };
  return last?.modified ? { 'if-modified-since': last.modified } : {};
}
