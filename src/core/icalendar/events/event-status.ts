import type { BusyStatus } from '#core/availability/status.ts';
import type { Component } from '../syntax/component.ts';
import { asKeyword, withoutSpaces } from '../syntax/property.ts';
import type { CalendarEvent } from './event.ts';
import type { AllDayPolicy, Reading } from './reading.ts';

type EventStatus = BusyStatus | 'free';

const OUTLOOK_STATUSES = new Map<string | undefined, EventStatus>([
  ['FREE', 'free'],
  ['WORKINGELSEWHERE', 'free'],
  ['TENTATIVE', 'tentative'],
  ['BUSY', 'busy'],
  ['OOF', 'unavailable'],
]);

export function addressKey(address: string): string {
  return withoutSpaces(address)
    .toLowerCase()
    .replace(/^mailto:|\/$/g, '');
}

/** Outlook may write an all-day event as times, from midnight to midnight. */
export function isAllDay({ component, start }: CalendarEvent): boolean {
  return start.isDate || component.first('X-MICROSOFT-CDO-ALLDAYEVENT')?.keyword() === 'TRUE';
}

export function statusOf(event: CalendarEvent, { me, allDay, timeOffSchool }: Reading): EventStatus {
  const { component } = event;
  const status = shownAs(component, isAllDay(event) ? allDay : 'auto', timeOffSchool.has(component));
  if (status === 'free' || me.size === 0) return status;
  const answer = answerOf(me, component);
  if (answer === 'DECLINED') return 'free';
  return status === 'busy' && (answer === 'TENTATIVE' || answer === 'NEEDS-ACTION') ? 'tentative' : status;
}

function shownAs(component: Component, policy: AllDayPolicy, isTimeOff: boolean): EventStatus {
  const status = component.first('STATUS')?.keyword();
  if (status === 'CANCELLED' || status === 'CANCELED' || policy === 'free') return 'free';
  const taken = status === 'TENTATIVE' ? 'tentative' : 'busy';
  const transparency = readTransparency(component);
  const isFree = policy === 'free-unless-opaque' ? transparency !== 'OPAQUE' : transparency === 'TRANSPARENT';
  const outlook = OUTLOOK_STATUSES.get(component.first('X-MICROSOFT-CDO-BUSYSTATUS')?.keyword());
  const shown = outlook ?? (isFree || isTimeOff ? 'free' : taken);
  return shown === 'free' && policy === 'busy' ? taken : shown;
}

/** Someone invited at two addresses may have answered at only one, so their most positive answer counts. */
function answerOf(me: ReadonlySet<string>, component: Component): string | undefined {
  const answers = component
    .all('ATTENDEE')
    .filter((attendee) => me.has(addressKey(attendee.value())) || me.has(addressKey(attendee.parameter('EMAIL') ?? '')))
    .map((attendee) => asKeyword(attendee.parameter('PARTSTAT') ?? ''));
  return ['ACCEPTED', 'TENTATIVE', 'NEEDS-ACTION', 'DECLINED'].find((answer) => answers.includes(answer));
}

/**
 * An event's TRANSP, in the words of RFC 5545. vCalendar 1.0 writes 0 for an event that takes time and 1 for one that
 * does not. It leaves higher numbers to each program, so we can't take them to mean free.
 */
function readTransparency(event: Component): string | undefined {
  const written = event.first('TRANSP')?.keyword();
  if (!written || !/^\d+$/.test(written)) return written;
  return Number(written) === 1 ? 'TRANSPARENT' : 'OPAQUE';
}
