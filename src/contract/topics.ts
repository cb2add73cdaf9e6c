import type { Interval } from '#core/time/interval.ts';

/** What a change can be about. Where a kind has an id or a span of time, its comment says what they are. */
export type TopicKind =
  /** Who may sign up on this server. */
  | 'instance'
  /** My own user, the providers that I sign in with, and my private links. */
  | 'account'
  | 'devices'
  | 'settings'
  /** My language, clock and time zone, by which the server words and dates what I read. */
  | 'locale'
  /** The name, picture, place and email address of the person with this id. */
  | 'profile'
  | 'notifications'
  | 'notificationPreferences'
  /** Friend requests, and invitations that wait for my answer. */
  | 'requests'
  /** Who my friends are, and whom I block or hide from. This also decides whose availability and ideas I see. */
  | 'friendships'
  /** The label and the sharing level that I gave to the friend with this id. */
  | 'friend'
  | 'presence'
  /** Who is in the group with this id. */
  | 'group'
  /** The name and members of the conversation with this id, and my choices in it. */
  | 'conversation'
  /** How far its members have received and read it. */
  | 'receipts'
  /** The messages of the conversation with this id. */
  | 'messages'
  /** Those of its messages that are polls. A plain text leaves this and the next alone, so a lively chat costs less. */
  | 'questions'
  /** Those of its messages that have photos. */
  | 'photos'
  | 'calendars'
  | 'routine'
  /** Whom I have asked to show when they are free. */
  | 'asks'
  /** What I can see of the time of the person with this id, within the span. */
  | 'availability'
  /** The plan with this id. The span covers its dates, before and after the change. */
  | 'plan'
  | 'idea'
  | 'rhythm'
  | 'feedback'
  | 'reports';

/** A write publishes topics and a read depends on some. A part that is left out stands for any id, or any time. */
export interface Topic {
  kind: TopicKind;
  id?: string;
  /** Instants in ISO 8601, in UTC and with milliseconds, so that they sort as text. */
  from?: string;
  to?: string;
}

/** The header in which a read's reply lists its topics, as JSON. */
export const DEPENDS_ON_HEADER = 'x-depends-on';
/** The header in which a write's reply lists the topics that it changed for its caller, as JSON. */
export const CHANGED_HEADER = 'x-changed';

/** Whether a change to one topic can matter to a read that depends on the other. */
export function touches(a: Topic, b: Topic): boolean {
  const endsBefore = ({ to }: Topic, { from }: Topic) => to && from && to <= from;
  return a.kind === b.kind && (!a.id || !b.id || a.id === b.id) && !endsBefore(a, b) && !endsBefore(b, a);
}

/** The `from` and `to` of a topic. An end that is missing or infinite is left out. */
export function spanOf({ start = NaN, end = NaN }: Partial<Interval> = {}): Pick<Topic, 'from' | 'to'> {
  const format = (instant: number) => (Number.isFinite(instant) ? new Date(instant).toISOString() : undefined);
  return { from: format(start), to: format(end) };
}
