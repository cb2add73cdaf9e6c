import { languageOfSetting } from '#contract/language.ts';
import { writeCalendar } from '#core/icalendar/write/write-calendar.ts';
import { accessAnyAccount } from '#server/features/accounts/access.ts';
import { fullNameOf } from '#server/features/accounts/present.ts';
import { findBlockers } from '#server/features/friends/block-access.ts';
import { accessPreferences } from '#server/features/notifications/access.ts';
import type { Context } from '#server/platform/context.ts';
import { translate } from '#server/platform/locales/translate.ts';
import { sayWhen } from '#server/platform/locales/when.ts';
import { queueMail } from '#server/platform/mail.ts';
import { entryFor } from './icalendar.ts';
import { accountIdsOf, type Invitee, type PlanState, upcomingDatesOf, whenOf } from './plan.ts';
import { listMailable } from './queries.ts';

/** One mail each, so that nobody learns another's address. */
export async function mailPlan(
  ctx: Context,
  plan: PlanState,
  people: Invitee[],
  occasion: 'invitation' | 'update' | 'parting',
): Promise<void> {
  if (!ctx.config.mail || !plan.timing || people.length === 0) return;
  const spared = [plan.hostId, ...(await findBlockers(ctx, plan.hostId))];
  const readers = await listMailable(
    ctx.db,
    accountIdsOf(people).filter((id) => !spared.includes(id)),
  );
  const preferencesOf = await accessPreferences(
    ctx,
    readers.map(({ id }) => id),
  );
  const hostName = fullNameOf(await accessAnyAccount(ctx, 'id', plan.hostId));
  const from = ctx.config.mail.from.replace(/.*<|>$/g, '');
  const method = plan.state === 'cancelled' ? 'CANCEL' : 'REQUEST';
  const subject = method === 'CANCEL' && occasion !== 'parting' ? 'cancellation' : occasion;
  const ending = occasion === 'parting' ? 'parting_text' : 'plan_cancelled_body';
  const entry = { ...entryFor(ctx, plan), changedAt: ctx.clock.now() };
  const [next] = upcomingDatesOf(plan, ctx.clock.now());

  for (const reader of readers.filter(({ id }) => preferencesOf(id).eventInvitations)) {
    const language = languageOfSetting(reader.language);
    const when = next ? sayWhen(whenOf(plan, next), reader, true) : '';
    const opening = translate(language, next ? 'event_invitation_body' : ending, {
      names: hostName,
      detail: plan.title,
      when,
    });
    const rest = next ? [plan.location, plan.description, `${translate(language, 'answer_here')}\n${entry.url}`] : [];
    await queueMail(ctx, reader.id, {
      to: reader.email,
      subject: translate(language, `${subject}_subject`, { detail: plan.title }),
      text: [opening, ...rest].filter(Boolean).join('\n\n'),
      icalEvent: { method, content: writeCalendar(method, [{ ...entry, mail: { hostName, from, to: reader.email } }]) },
    });
  }
}
