import { LANGUAGE_SETTINGS } from '#contract/language.ts';
import type { Entry } from '#core/icalendar/write/entry.ts';
import { standingOf } from '#core/plans/attendance.ts';
import { datesOf, heldDatesOf, nextDateOf } from '#core/plans/dates.ts';
import type { Occurrence } from '#core/plans/occurrences.ts';
import { isPlaceVoteAwaited } from '#core/plans/place-poll.ts';
import { hasVoted, type PlanState, type Standing } from '#core/plans/plan.ts';
import type { Instant } from '#core/time/instant.ts';
import { wordBody } from '#server/features/notifications/present.ts';
import type { Share } from '#server/features/plans/export/share.ts';
import { usualWhenOf, whenOf } from '#server/features/plans/news/tell.ts';
import type { Context } from '#server/platform/context.ts';
import { translate } from '#server/platform/locales/translate.ts';
import { sayWhen, type When } from '#server/platform/locales/when.ts';
import type { Place } from './access.ts';
import type { ContactRow, Farewell, GuestNews, NoticeRow } from './rows.ts';

/** One piece of news in its reader's language and zone, ready to go out as a push or as a mail. */
export interface Worded {
  heading: string;
  planTitle: string;
  lines: string[];
  /** A mail of this news carries the plan as an invitation. */
  isForCalendar?: boolean;
  /** The called-off entry, for a plan or a guest whose rows may be gone. */
  lastEntry?: Entry | null;
  expiresAt?: Instant;
}

export function wordFarewell({ language }: ContactRow, kind: NoticeRow['kind'], { title, entry }: Farewell): Worded {
  const isParting = kind === 'own_entry';
  const lines = [translate(language, isParting ? 'parting_text' : 'guest_cancelled', { detail: title })];
  const heading = translate(language, isParting ? 'guest_entry_gone' : 'plan_cancelled_title');
  return { heading, planTitle: title, lines, lastEntry: entry };
}

/** The mail that follows a guest's own answer. */
export function wordOwnEntry(ctx: Context, contact: ContactRow, plan: PlanState, share: Share | null) {
  const { language } = contact;
  const next = nextDateOf(plan, ctx.clock.now(), ({ date }) => !share?.absences.includes(date));
  if (!next) return undefined;
  const values = { detail: plan.title, ...sayTimes(contact, plan, next) };
  const lines = [translate(language, share ? 'event_reminder_body' : 'declined_text', values)];
  const heading = translate(language, share ? 'guest_entry_changed' : 'guest_entry_gone');
  return { heading, planTitle: plan.title, lines } satisfies Worded;
}

/** A notice may wait for a long time. These say whether its news is still true, for the kinds that can be undone. */
const STILL_TRUE: Partial<Record<GuestNews, (standing: Standing, date: Occurrence) => boolean>> = {
  date_skipped: (_, { isSkipped }) => isSkipped,
  seat_freed: (standing) => standing === 'accepted',
  date_seat_freed: (standing) => standing === 'accepted',
  seat_lost: (standing) => standing === 'waiting',
  answer_reminder: (standing) => standing === 'invited',
  event_reminder: (standing) => standing === 'accepted' || standing === 'maybe',
  series_reminder: (standing) => standing === 'accepted' || standing === 'maybe',
};

const REMINDERS: GuestNews[] = ['answer_reminder', 'event_reminder', 'series_reminder'];

/** News of these kinds changes the entry in a calendar. */
const FOR_THE_CALENDAR = /^(poll_confirmed|plan_|date_(skipped|moved|retimed))|seat_/;

function isStillTrue(kind: GuestNews, { plan, me }: Place, about: Occurrence, standing: Standing): boolean {
  if (plan.state !== 'confirmed' || (about.isSkipped && kind !== 'date_skipped')) return false;
  // A seat may be lost on only some dates of a series, so each of those to come is looked at.
  const standings =
    kind === 'seat_lost' ? heldDatesOf(plan, about.start).map(({ date }) => standingOf(plan, me, date)) : [standing];
  return standings.some((one) => STILL_TRUE[kind]?.(one, about) ?? true);
}

/** A poll has no date to name, and its only news is that it waits for a vote. */
function wordPollReminder({ language }: ContactRow, { plan, me }: Place): Worded | undefined {
  if (hasVoted(me)) return undefined;
  return {
    heading: translate(language, 'answer_reminder_title'),
    planTitle: plan.title,
    lines: [translate(language, 'answer_reminder_body', { detail: plan.title })],
    expiresAt: plan.deadline ?? plan.span.end,
  };
}

function wordPlacePoll({ language }: ContactRow, { plan, me }: Place, now: Instant): Worded | undefined {
  if (!isPlaceVoteAwaited(plan, me, now)) return undefined;
  const lines = [translate(language, 'place_poll_body', { detail: plan.title })];
  return { heading: translate(language, 'place_poll_title'), planTitle: plan.title, lines };
}

/** The time of a date, and the usual one that it replaces if it has moved. */
function sayTimes(contact: ContactRow, plan: PlanState, about: Occurrence) {
  const reader = { ...contact, language: LANGUAGE_SETTINGS[contact.language] };
  const say = (when: When) => sayWhen(when, reader, contact.way === 'mail');
  const [when, usual] = [whenOf(plan, about), about.isMoved && usualWhenOf(plan, about.date)];
  return { when: say(when), formerWhen: usual && usual !== when ? say(usual) : '' };
}

/** Gives undefined if there is no longer anything true to say. */
export function wordNews(
  ctx: Context,
  contact: ContactRow,
  { kind, date }: Pick<NoticeRow, 'date'> & { kind: GuestNews },
  { plan, me }: Place,
): Worded | undefined {
  if (kind === 'place_poll') return wordPlacePoll(contact, { plan, me }, ctx.clock.now());
  if (plan.state === 'polling' && kind === 'answer_reminder') return wordPollReminder(contact, { plan, me });
  const { language } = contact;
  const about = date ? datesOf(plan).find((one) => one.date === date) : nextDateOf(plan, ctx.clock.now());
  const standing = standingOf(plan, me, date ?? undefined);
  if (!about || !isStillTrue(kind, { plan, me }, about, standing)) return undefined;

  const values = { detail: plan.title, ...sayTimes(contact, plan, about) };
  const lines = [
    kind === 'plan_changed' ? translate(language, 'guest_changed', values) : wordBody(language, kind, values),
  ];
  if (kind === 'poll_confirmed') lines.push(translate(language, `guest_is_${standing}`));
  if (kind === 'seat_freed') lines.push(translate(language, 'guest_when', values));
  if (plan.location && !about.isSkipped) lines.push(translate(language, 'guest_where', { detail: plan.location }));
  return {
    heading: translate(language, `${kind}_title`),
    planTitle: plan.title,
    lines,
    isForCalendar: FOR_THE_CALENDAR.test(kind),
    expiresAt: REMINDERS.includes(kind) ? about.start : about.end,
  };
}
