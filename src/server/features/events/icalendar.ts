import { languageOfSetting } from '../../../contract/language.ts';
import { type Entry, writeCalendar } from '../../../core/icalendar/write/write-calendar.ts';
import { fold } from '../../../core/text/fold.ts';
import { DAY } from '../../../core/time/instant.ts';
import type { Context } from '../../platform/context.ts';
import type { UserRow } from '../../platform/db/rows/accounts.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { FileReply } from '../../platform/http/router.ts';
import { translate } from '../../platform/locales/translate.ts';
import { sayWhen } from '../../platform/locales/when.ts';
import { queueMail } from '../../platform/mail.ts';
import { accessAnyAccount } from '../accounts/access.ts';
import { fullNameOf } from '../accounts/present.ts';
import { findBlockers } from '../friends/block-access.ts';
import { accessPreferences } from '../notifications/access.ts';
import { accessPlans } from './access.ts';
import {
  accountIdsOf,
  datesOfPlan,
  type Invitee,
  type PlanState,
  standingsOf,
  upcomingDatesOf,
  whenOf,
} from './plan.ts';
import { listMailable } from './queries.ts';

function entryFor({ config }: Context, plan: PlanState, url = `${config.publicUrl}/events/${plan.id}`): Entry {
  const { id, sequence, changedAt, title, description, location, timeZone, timing, exceptions } = plan;
  if (!timing) throw new ApiError('date_not_set');
  const status = plan.state === 'cancelled' ? 'CANCELLED' : 'CONFIRMED';
  return {
    uid: `${id}@bientot`,
    sequence,
    changedAt,
    status,
    title,
    description,
    location,
    url,
    timeZone,
    timing,
    exceptions,
  };
}

export function presentDownload(ctx: Context, plan: PlanState, url?: string): FileReply {
  const name =
    fold(plan.title)
      .match(/[a-z0-9]+/g)
      ?.join('-') ?? 'plan';
  return { name: `${name}.ics`, bytes: writeCalendar('PUBLISH', [entryFor(ctx, plan, url)]) };
}

const FEED_KEEPS = 90 * DAY;

/** Only the dates that its owner is coming to, or may. */
export async function presentFeed(ctx: Context, owner: UserRow): Promise<FileReply> {
  const invitations = await accessPlans(ctx, owner, {
    start: ctx.clock.now() - FEED_KEEPS,
    end: Number.MAX_SAFE_INTEGER,
  });
  const entries = invitations.flatMap(({ plan, me }): Entry[] => {
    const standingsOn = standingsOf(plan);
    const dates = datesOfPlan(plan).map(({ date }) => ({ date, status: standingsOn(date).get(me.id)?.status }));
    const absences = dates.filter(({ status }) => status !== 'accepted' && status !== 'maybe');
    if (plan.state !== 'confirmed' || absences.length === dates.length) return [];
    const exceptions = {
      ...plan.exceptions,
      ...Object.fromEntries(absences.map(({ date }) => [date, 'skipped' as const])),
    };
    return [
      {
        ...entryFor(ctx, plan),
        exceptions,
        status: dates.some(({ status }) => status === 'accepted') ? 'CONFIRMED' : 'TENTATIVE',
      },
    ];
  });
  return { bytes: writeCalendar('PUBLISH', entries, 'Bientôt') };
}

/** One mail each, so that nobody learns another's address. */
export async function mailPlan(
  ctx: Context,
  plan: PlanState,
  people: Invitee[],
  occasion: 'invitation' | 'update',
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
  const [method, subject] =
    plan.state === 'cancelled' ? (['CANCEL', 'cancellation'] as const) : (['REQUEST', occasion] as const);
  const entry = { ...entryFor(ctx, plan), changedAt: ctx.clock.now() };
  const [next] = upcomingDatesOf(plan, ctx.clock.now());

  for (const reader of readers.filter(({ id }) => preferencesOf(id).eventInvitations)) {
    const language = languageOfSetting(reader.language);
    const when = next ? sayWhen(whenOf(plan, next), reader, true) : '';
    const opening = translate(language, next ? 'event_invitation_body' : 'plan_cancelled_body', {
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
