import type { Language } from '#contract/language.ts';
import { groupTokenIn } from '#contract/redirect.ts';
import { id } from '#contract/values.ts';
import { firstNameOf } from '../features/accounts/present.ts';
import { findInviter } from '../features/friends/access.ts';
import { previewGroup } from '../features/groups/invitation.ts';
import { findOpenLink } from '../features/groups/link-access.ts';
import { findByGuestLink } from '../features/plans/access.ts';
import { previewPlan } from '../features/plans/guests/preview.ts';
import type { Context } from '../platform/context.ts';
import type { Preview } from '../platform/http/preview.ts';
import { translate } from '../platform/locales/translate.ts';

/**
 * The title, description and picture of a link's preview. Crawlers run no script, so the server writes these into the page.
 * They reveal no more than opening the link would.
 */
export async function previewLink(ctx: Context, { pathname, searchParams }: URL, language: Language): Promise<Preview> {
  const guestToken = /^\/g\/([\w-]+)$/.exec(pathname)?.[1];
  const plan = guestToken && (await findByGuestLink(ctx, guestToken));
  if (plan) return previewPlan(ctx, plan);
  const groupToken = groupTokenIn(pathname);
  const link = groupToken && (await findOpenLink(ctx, groupToken));
  if (link) return previewGroup(ctx, link);
  const inviterId = id.safeParse(searchParams.get('inviter')).data;
  const inviter = inviterId ? await findInviter(ctx, inviterId, searchParams.get('token') ?? '') : undefined;
  return {
    title: inviter
      ? translate(language, 'preview_invite', { names: firstNameOf(inviter) })
      : translate(language, 'preview_title'),
    description: translate(language, 'preview_description'),
  };
}
