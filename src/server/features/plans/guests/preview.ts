import { languageOfSetting } from '#contract/language.ts';
import { guests } from '#contract/plans/guests.ts';
import { titleBeside } from '#core/plans/covers/emoji.ts';
import { lookOf } from '#core/plans/covers/suggest.ts';
import type { PlanState } from '#core/plans/plan.ts';
import type { Instant } from '#core/time/instant.ts';
import { accessAnyAccount } from '#server/features/accounts/access.ts';
import { firstNameOf } from '#server/features/accounts/present.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import type { Preview } from '#server/platform/http/preview.ts';
import type { LinkPicture } from '#server/platform/link-pictures/picture.ts';
import { servePicture, versionOf } from '#server/platform/link-pictures/serve.ts';
import { translate } from '#server/platform/locales/translate.ts';
import { sayWhen } from '#server/platform/locales/when.ts';
import { nextWhenOf } from '../news/tell.ts';
import { isPastDeadline, sayDates } from './preview-dates.ts';

/** A picture gets forwarded further than its link, so it shows less than the guest's page: no place, and nobody's name. */
function pictureOf(plan: PlanState, host: UserRow, now: Instant): LinkPicture {
  const { emoji, cover } = lookOf(plan);
  return {
    cover,
    photoId: plan.photoId,
    emoji,
    title: titleBeside({ title: plan.title, emoji }),
    ...sayDates(plan, host, now),
    isFaded: plan.state === 'cancelled',
  };
}

function describe(plan: PlanState, host: UserRow, now: Instant): string {
  const [language, names] = [languageOfSetting(host.language), firstNameOf(host)];
  if (plan.state === 'cancelled') return translate(language, 'preview_cancelled');
  if (plan.state === 'polling')
    return translate(language, isPastDeadline(plan, now) ? 'preview_poll_closed' : 'preview_poll', { names });
  const next = nextWhenOf(plan, now);
  if (!next) return translate(language, 'preview_over');
  return translate(language, 'preview_event', {
    names,
    when: sayWhen(next, { ...host, timeZone: plan.timeZone }, true),
  });
}

/** A link's preview uses the host's language and the plan's zone, as a chat app's crawler does not say who will read it. */
export async function previewPlan(ctx: Context, plan: PlanState): Promise<Preview> {
  const [host, now] = [await accessAnyAccount(ctx, 'id', plan.hostId), ctx.clock.now()];
  const picture = pictureOf(plan, host, now);
  return {
    title: plan.title,
    description: describe(plan, host, now),
    picture: {
      path: `${guests.picture.path.replace(':token', plan.guestToken ?? '')}?v=${versionOf(ctx, picture)}`,
      alt: [plan.title, picture.headline, picture.note].filter(Boolean).join(' — '),
    },
  };
}

export async function drawPlan(ctx: Context, plan: PlanState): Promise<Buffer> {
  const host = await accessAnyAccount(ctx, 'id', plan.hostId);
  return servePicture(ctx, host.id, pictureOf(plan, host, ctx.clock.now()));
}
