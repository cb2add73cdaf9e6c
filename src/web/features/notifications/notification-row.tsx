import clsx from 'clsx';
import {
  AlarmClock,
  Bell,
  CalendarCheck,
  CalendarClock,
  CalendarX,
  ChevronDown,
  Hourglass,
  type LucideIcon,
  MapPin,
  PartyPopper,
  Pencil,
  Repeat,
  Sun,
  Ticket,
  TriangleAlert,
  UserCheck,
  UserMinus,
  UserPlus,
  Users,
  Vote,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { NotificationKind } from '#contract/notifications/kinds.ts';
import type { Notification } from '#contract/notifications/notifications.ts';
import { PersonAvatar } from '#web/features/accounts/person.tsx';
import { shortList } from '#web/lib/i18n/short-list.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { useMarkRead } from './use-mark-read.ts';

const ICONS: Partial<Record<NotificationKind, LucideIcon>> = {
  friend_request: UserPlus,
  friend_added: UserCheck,
  group_joined: Users,
  group_organiser: Users,
  group_inherited: Users,
  group_link_opened: Users,
  join_request: UserPlus,
  join_approved: UserCheck,
  join_refused: Users,
  availability_update: Sun,
  free_together: Sun,
  friend_asks_availability: CalendarClock,
  group_asks_availability: CalendarClock,
  calendar_broken: CalendarX,
  calendar_aging: CalendarClock,
  calendar_shifted: CalendarClock,
  event_invitation: PartyPopper,
  poll_invitation: Vote,
  plan_answer: UserCheck,
  plan_changed: Pencil,
  plan_moved: CalendarClock,
  plan_retimed: CalendarClock,
  date_retimed: CalendarClock,
  plan_cancelled: CalendarX,
  plan_called_off: CalendarX,
  plan_left: UserMinus,
  co_host_named: Users,
  co_host_removed: Users,
  co_host_left: Users,
  date_skipped: CalendarX,
  date_moved: CalendarClock,
  poll_confirmed: CalendarCheck,
  poll_called_off: CalendarX,
  poll_answered: UserCheck,
  poll_due: Hourglass,
  place_poll: MapPin,
  seat_freed: Ticket,
  date_seat_freed: Ticket,
  seat_lost: Hourglass,
  answer_reminder: Hourglass,
  event_reminder: AlarmClock,
  series_reminder: Repeat,
  plan_clash: TriangleAlert,
  open_invitation: MapPin,
  invitation_joined: UserCheck,
  invitation_ended: MapPin,
  friend_rhythm: Repeat,
  group_rhythm: Repeat,
};

function Picture({ kind, people: [person] }: Notification) {
  const Icon = ICONS[kind] ?? Bell;
  const place = person ? 'absolute -right-1 -bottom-1 size-5 bg-card shadow-card' : 'size-11 bg-accent';
  return (
    <span className="relative shrink-0">
      {person && <PersonAvatar person={person} />}
      <span className={clsx('grid place-items-center rounded-full', place)}>
        <Icon className={person ? 'size-3' : 'size-5'} />
      </span>
    </span>
  );
}

const ROW = 'flex w-full items-center gap-3 rounded-md py-2 text-left hoverable';

function Words({ isRead, text, children }: { isRead: boolean; text: string; children: ReactNode }) {
  const { t } = useTranslation();
  return (
    <>
      <span className="wrap-anywhere min-w-0 grow">
        <span className={clsx('block leading-snug', isRead ? 'text-subtle' : 'font-medium')}>{text}</span>{' '}
        <span className="block text-sm text-subtle">{children}</span>
      </span>
      {!isRead && <span role="img" aria-label={t('news.unread')} className="size-2 shrink-0 rounded-full bg-danger" />}
    </>
  );
}

/** The body leads, because it is what differs. A title is the same for every notification of its kind. */
export function NotificationRow({ notification }: { notification: Notification }) {
  const { id, title, body, path, isRead, createdAt } = notification;
  const age = useFormats().ago(useNow() - Date.parse(createdAt));
  const markRead = useMarkRead();
  return (
    <Link href={path} onClick={() => isRead || markRead(id)} className={ROW}>
      <Picture {...notification} />
      <Words isRead={isRead} text={body}>
        {title} · <time dateTime={createdAt}>{age}</time>
      </Words>
    </Link>
  );
}

/** One row for many notifications of a kind. It opens to show them all. */
export function PileRow({ kind, pile }: { kind: 'friend_request' | 'friend_added'; pile: Notification[] }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const [isOpen, setOpen] = useState(false);
  const people = pile.flatMap((each) => each.people);
  return (
    <>
      <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)} className={ROW}>
        <span className="relative size-11 shrink-0 *:absolute *:ring-(--surface) *:ring-2 *:even:right-0 *:even:bottom-0">
          {people.slice(0, 2).map((person) => (
            <PersonAvatar key={person.id} person={person} size="small" />
          ))}
        </span>
        <Words isRead={pile.every(({ isRead }) => isRead)} text={t(`news.pile_${kind}`, { total: pile.length })}>
          <span className="line-clamp-1">
            {shortList(
              formats,
              people.map(({ firstName }) => firstName),
            )}
          </span>
        </Words>
        <ChevronDown className={clsx('size-5 shrink-0 text-subtle', isOpen && 'rotate-180')} />
      </button>
      {isOpen && (
        <ul className="pl-4">
          {pile.map((each) => (
            <li key={each.id}>
              <NotificationRow notification={each} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
