import clsx from 'clsx';
import {
  AlarmClock,
  Bell,
  CalendarCheck,
  CalendarClock,
  CalendarX,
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
  UserPlus,
  Users,
  Vote,
} from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { NotificationKind } from '#contract/notifications/kinds.ts';
import type { Notification } from '#contract/notifications/notifications.ts';
import { PersonAvatar } from '#web/features/accounts/person.tsx';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';

const ICONS: Partial<Record<NotificationKind, LucideIcon>> = {
  friend_request: UserPlus,
  friend_added: UserCheck,
  group_joined: Users,
  availability_update: Sun,
  calendar_broken: CalendarX,
  calendar_aging: CalendarClock,
  calendar_shifted: CalendarClock,
  event_invitation: PartyPopper,
  poll_invitation: Vote,
  plan_answer: UserCheck,
  plan_changed: Pencil,
  plan_moved: CalendarClock,
  plan_cancelled: CalendarX,
  date_skipped: CalendarX,
  date_moved: CalendarClock,
  poll_confirmed: CalendarCheck,
  poll_called_off: CalendarX,
  poll_due: Hourglass,
  seat_freed: Ticket,
  date_seat_freed: Ticket,
  seat_lost: Hourglass,
  answer_reminder: Hourglass,
  event_reminder: AlarmClock,
  series_reminder: Repeat,
  plan_clash: TriangleAlert,
  open_invitation: MapPin,
  invitation_joined: UserCheck,
  friend_rhythm: Repeat,
  group_rhythm: Repeat,
};

function Picture({ kind, people: [person] }: Notification) {
  const Icon = ICONS[kind] ?? Bell;
  const place = person ? 'absolute -right-1 -bottom-1 size-5 ring-2 ring-card' : 'size-11';
  return (
    <span className="relative shrink-0">
      {person && <PersonAvatar person={person} />}
      <span className={clsx('grid place-items-center rounded-full bg-primary text-on-primary', place)}>
        <Icon className={person ? 'size-3' : 'size-5'} />
      </span>
    </span>
  );
}

export function NotificationRow({ notification, onOpen }: { notification: Notification; onOpen: () => void }) {
  const { t } = useTranslation();
  const { title, body, path, isRead, createdAt } = notification;
  const age = useFormats().ago(useNow() - Date.parse(createdAt));
  return (
    <li>
      <Link
        href={path}
        onClick={onOpen}
        className={clsx('flex items-center gap-3 rounded-md p-2.5 hover:bg-secondary', !isRead && 'bg-inset')}
      >
        <Picture {...notification} />
        <span className="wrap-anywhere min-w-0 grow text-sm text-subtle">
          <span className={clsx('block text-base text-foreground', !isRead && 'font-semibold')}>{title}</span>
          <span className="block">{body}</span>
          <time dateTime={createdAt} className="block text-xs first-letter:uppercase">
            {age}
          </time>
        </span>
        {!isRead && (
          <span role="img" aria-label={t('news.unread')} className="size-2.5 shrink-0 rounded-full bg-danger" />
        )}
      </Link>
    </li>
  );
}
