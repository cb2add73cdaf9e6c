import { languageOfSetting } from '#contract/language.ts';
import { writeCalendar } from '#core/icalendar/write/write-calendar.ts';
import { heldDatesOf } from '#core/plans/dates.ts';
import { accountIdsOf, findMember, type Participant, type PlanState } from '#core/plans/plan.ts';
import type { Instant } from '#core/time/instant.ts';
import { accessAnyAccount } from '#server/features/accounts/access.ts';
import { fullNameOf } from '#server/features/accounts/present.ts';
import { findBlockers } from '#server/features/friends/block-access.ts';
import { accessPreferences } from '#server/features/notifications/access.ts';
import type { Context } from '#server/platform/context.ts';
import { followUp, inTransaction } from '#server/platform/db/transaction.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { giveWay } from '#server/platform/fairness/give-way.ts';
import { translate } from '#server/platform/locales/translate.ts';
import { queueMail, senderOf } from '#server/platform/mail.ts';
import { nextWhenOf, type PlanNews } from '../news/tell.ts';
import { type Occasion, prepareOpening } from './mail-opening.ts';
import { entryFor } from './present.ts';
import { listMailable } from './queries.ts';

export const MAILS_WITH_THE_CHANGE = 20;

/** A mail that asks people to come is of no use once the last date has begun, or has ended if it is already under way. */
function lastUseOf(plan: PlanState, now: Instant): Instant | undefined {
  const last = heldDatesOf(plan, now).at(-1);
  return last && (last.start > now ? last.start : last.end);
}

/**
 * Each participant gets a mail of their own, so that nobody learns another's address. A crowd's mails would take a second
 * to write, so only the first few are queued with the change, and the others just after its commit.
 */
export async function mailPlan(
  ctx: Context,
  plan: PlanState,
  to: Participant[],
  occasion: Occasion,
  { actorId = plan.hostId, evenIfOff = [], ...news }: PlanNews = {},
): Promise<void> {
  if (!ctx.config.mail || !plan.timing || to.length === 0) return;
  const isByCoHost = findMember(plan, actorId)?.isCoHost ?? false;
  const spared = [...(isByCoHost ? [] : [plan.hostId]), ...(await findBlockers(ctx, plan.hostId))];
  const userIds = accountIdsOf(to).filter((id) => !spared.includes(id));
  const readers = await listMailable(ctx.db, userIds);
  const preferencesOf = await accessPreferences(ctx, userIds);
  const hostName = fullNameOf(await accessAnyAccount(ctx, 'id', plan.hostId));
  const from = senderOf(ctx);
  const method = plan.state === 'cancelled' ? 'CANCEL' : 'REQUEST';
  const subject = method === 'CANCEL' && occasion !== 'parting' ? 'cancellation' : occasion;
  const isKept = occasion === 'answer_kept';
  const entry = { ...entryFor(ctx, plan), changedAt: ctx.clock.now() };
  const next = nextWhenOf(plan, ctx.clock.now());
  const expiresAt = lastUseOf(plan, ctx.clock.now());
  const openingFor = await prepareOpening(ctx, plan, occasion, isByCoHost ? actorId : plan.hostId, news);

  async function mail(ctx: Context, reader: UserRow) {
    const language = languageOfSetting(reader.language);
    const toAnswer = translate(language, isKept && !news.date ? 'answer_kept_text' : 'answer_here');
    const rest = next ? [plan.location, plan.description, `${toAnswer}\n${entry.url}`] : [];
    await queueMail(
      ctx,
      reader.id,
      {
        to: reader.email,
        subject: translate(language, `${subject}_subject`, { detail: plan.title }),
        text: [openingFor(reader), ...rest].filter(Boolean).join('\n\n'),
        // The host gets no mail of their own changes, so an entry in their calendar would soon be out of date.
        ...(reader.id !== plan.hostId && {
          icalEvent: {
            method,
            content: writeCalendar(method, [{ ...entry, mail: { hostName, from, to: reader.email } }]),
          },
        }),
      },
      { expiresAt },
    );
  }

  const wanting = readers.filter(({ id }) => preferencesOf(id).eventInvitations || evenIfOff.includes(id));
  for (const reader of wanting.slice(0, MAILS_WITH_THE_CHANGE)) await mail(ctx, reader);
  const mailLater = (ctx: Context, { id }: UserRow) =>
    inTransaction(ctx, [], async (ctx) => {
      // The reader may have deleted their account since.
      for (const reader of await listMailable(ctx.db, [id])) await mail(ctx, reader);
    });
  const unsent = wanting.slice(MAILS_WITH_THE_CHANGE);
  await followUp(ctx, async (ctx) => {
    // A follow-up can run again, so each reader leaves the list once their mail is queued.
    for (; unsent[0]; unsent.shift()) {
      await giveWay(ctx);
      await mailLater(ctx, unsent[0]);
    }
  });
}
