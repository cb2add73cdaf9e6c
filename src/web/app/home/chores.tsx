import { useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import {
  CalendarX,
  ChevronDown,
  ChevronRight,
  EyeOff,
  Fingerprint,
  Link2,
  type LucideIcon,
  MailOpen,
  MessageCircle,
  UserPlus,
} from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { useAccount } from '#web/features/accounts/account.tsx';
import { NEEDS_PASSKEYS, useHasPasskeySupport } from '#web/features/accounts/passkeys/support.ts';
import { isRunningOut } from '#web/features/calendars/running-out.ts';
import { sourcesQuery } from '#web/features/calendars/use-sources.ts';
import { useUnreadConversations } from '#web/features/chat/unread.ts';
import { requestsQuery, useUnreviewedFriends } from '#web/features/friends/queries.ts';
import { pathOf } from '#web/features/groups/queries.ts';
import { notificationsQuery } from '#web/features/notifications/queries.ts';
import { useNow } from '#web/lib/use-now.ts';

interface Chore {
  key: string;
  icon: LucideIcon;
  text: string;
  href: string;
  /** It makes my time show as unknown to friends, or soon will. */
  isUrgent?: boolean;
  className?: string;
}

/** The most pressing first. */
function useChores(moreWaiting: number): Chore[] {
  const { t } = useTranslation();
  const now = useNow();
  const { isPaused } = useAccount().settings;
  const requests = useQuery(requestsQuery).data?.incoming.length ?? 0;
  const newcomers = useUnreviewedFriends().length;
  const troubled = (useQuery(sourcesQuery).data ?? []).filter(
    ({ state, freshness, shortCalendars }) =>
      state !== 'ok' || freshness !== 'fresh' || shortCalendars?.some((short) => isRunningOut(short, now)),
  );
  // The notification of a request is withdrawn once that request is answered.
  const knocking = useQuery(notificationsQuery).data?.notifications.filter(({ kind }) => kind === 'join_request') ?? [];
  const unread = useUnreadConversations();
  const only = unread.length === 1 ? unread[0] : undefined;
  const name = only?.name ?? only?.friend?.firstName;
  const chats = name ? t('chores.unread', { name }) : t('nav.unread_chats', { count: unread.length });
  const chores: (Chore | false)[] = [
    ...troubled.map(({ id, name }) => ({
      key: id,
      icon: CalendarX,
      text: t('chores.calendar', { name }),
      href: '/calendar',
      isUrgent: true,
    })),
    isPaused && { key: 'pause', icon: EyeOff, text: t('chores.paused'), href: '/privacy', isUrgent: true },
    ...knocking.map(({ id, body, path }) => ({ key: id, icon: UserPlus, text: body, href: path })),
    moreWaiting > 0 && {
      key: 'plans',
      icon: MailOpen,
      text: t('chores.invitations', { count: moreWaiting }),
      href: '/events',
    },
    unread.length > 0 && { key: 'chats', icon: MessageCircle, text: chats, href: only ? pathOf(only) : '/messages' },
    requests > 0 && { key: 'requests', icon: UserPlus, text: t('nav.requests', { count: requests }), href: '/friends' },
    newcomers > 0 && { key: 'link', icon: Link2, text: t('chores.link_level'), href: '/friends' },
  ];
  return chores.filter((chore) => chore !== false);
}

/** It is only an offer, so it waits until there is nothing else to do. */
function usePasskeyOffer(): Chore | undefined {
  const { t } = useTranslation();
  const { isPasskeyOffered } = useAccount().settings;
  if (!useHasPasskeySupport() || !isPasskeyOffered) return undefined;
  const href = '/profile/account?add=passkey';
  return { key: 'passkey', icon: Fingerprint, text: t('chores.passkey'), href, className: NEEDS_PASSKEYS };
}

const LINE = 'flex min-h-11 min-w-0 items-center gap-2.5 rounded-md px-3.5 font-semibold text-sm -outline-offset-2';

function ChoreLink({ chore: { icon: Icon, text, href }, hasArrow }: { chore: Chore; hasArrow: boolean }) {
  return (
    <Link href={href} className={`${LINE} grow`}>
      <Icon className="size-4 shrink-0" />
      <span className="grow truncate">{text}</span>
      {hasArrow && <ChevronRight className="size-4 shrink-0" />}
    </Link>
  );
}

/** However many chores there are, they take one line: the most pressing, and a button that shows the others. */
export function Chores({ moreWaiting }: { moreWaiting: number }) {
  const { t } = useTranslation();
  const offer = usePasskeyOffer();
  const [first = offer, ...others] = useChores(moreWaiting);
  const [isOpen, setOpen] = useState(false);
  if (!first) return null;
  return (
    <section
      aria-label={t('chores.title')}
      className={clsx('rounded-md', first.isUrgent ? 'tone-notice' : 'bg-wash', first.className)}
    >
      <div className="flex">
        <ChoreLink chore={first} hasArrow={others.length === 0} />
        {others.length > 0 && (
          <button
            type="button"
            aria-expanded={isOpen}
            aria-label={t('chores.more', { count: others.length })}
            onClick={() => setOpen(!isOpen)}
            className={`${LINE} shrink-0 gap-x-1 pl-1`}
          >
            +{others.length}
            <ChevronDown className={clsx('size-4', isOpen && 'rotate-180')} />
          </button>
        )}
      </div>
      {isOpen && others.map((chore) => <ChoreLink key={chore.key} chore={chore} hasArrow />)}
    </section>
  );
}
