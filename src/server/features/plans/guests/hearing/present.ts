import type { Language } from '#contract/language.ts';
import type { Hearing } from '#contract/plans/hearing.ts';
import { fingerprint } from '#core/text/fingerprint.ts';
import { readPushKey } from '#server/features/notifications/subscription-actions.ts';
import type { GuestVisit } from '#server/features/plans/access.ts';
import type { Context } from '#server/platform/context.ts';
import { ensureGuestFeeds } from './actions.ts';
import { pushTargetOf } from './contacts.ts';
import { isFollowed, listContacts } from './queries.ts';
import type { ContactRow, FeedRow } from './rows.ts';

const urlOf = ({ config }: Context, { token }: FeedRow) => `${config.publicUrl}/api/guest-feed/${token}/plan.ics`;

export async function presentFeedUrl(ctx: Context, visit: GuestVisit, language: Language): Promise<string> {
  const [feed] = await ensureGuestFeeds(ctx, visit, language);
  return urlOf(ctx, feed);
}

function mailStateOf({ config }: Context, addresses: ContactRow[]): Hearing['mail'] {
  if (!config.mail) return 'unavailable';
  if (addresses.length === 0) return 'off';
  return addresses.some(({ isConfirmed }) => isConfirmed) ? 'on' : 'unconfirmed';
}

export async function presentHearing(ctx: Context, visit: GuestVisit, language: Language): Promise<Hearing> {
  const now = ctx.clock.now();
  const feeds = await ensureGuestFeeds(ctx, visit, language);
  const contacts = await listContacts(ctx.db, { participantId: visit.me?.id ?? '' }, now);
  const by = (way: ContactRow['way']) => contacts.filter((contact) => contact.way === way);
  const targets = by('push').flatMap((contact) => pushTargetOf(ctx, contact) ?? []);
  return {
    pushKey: await readPushKey(ctx),
    browsers: targets.map(({ endpoint }) => fingerprint(endpoint)),
    mail: mailStateOf(ctx, by('mail')),
    feedUrl: urlOf(ctx, feeds[0]),
    isFeedFollowed: feeds.some((feed) => isFollowed(feed, now)),
  };
}
