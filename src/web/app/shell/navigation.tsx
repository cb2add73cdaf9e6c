import { useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { Bell, CalendarDays, House, MessageCircle, PartyPopper, Trees, Users } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'wouter';
import { useUnreadConversations } from '#web/features/chat/unread.ts';
import { requestsQuery } from '#web/features/friends/queries.ts';
import { notificationsQuery } from '#web/features/notifications/queries.ts';
import { Count } from '#web/ui/count.tsx';

/** Classes for an icon at the top of a phone's screen. It lies over the page, and gives way to a page that needs its place. */
export const HEADER_ICON = 'relative z-10 max-lg:group-has-data-takes-top/shell:hidden';

/** On a phone, `inHeader` places are icons at the top and the others are tabs at the bottom. */
const PLACES = [
  { name: 'home', href: '/', icon: House, covers: /^\/$/, inHeader: false },
  { name: 'calendar', href: '/calendar', icon: CalendarDays, covers: /^\/(calendar|available)/, inHeader: false },
  { name: 'events', href: '/events', icon: PartyPopper, covers: /^\/(events|polls)/, inHeader: false },
  { name: 'messages', href: '/messages', icon: MessageCircle, covers: /^\/messages/, inHeader: false },
  { name: 'park', href: '/park', icon: Trees, covers: /^\/(park|games|films|diy|others|ideas)/, inHeader: false },
  { name: 'friends', href: '/friends', icon: Users, covers: /^\/friend/, inHeader: true },
  { name: 'notifications', href: '/notifications', icon: Bell, covers: /^\/notifications/, inHeader: true },
] as const;

type Place = (typeof PLACES)[number];
type Waiting = Partial<Record<Place['name'], { count: number; label: string }>>;

function useWaiting(): Waiting {
  const { t } = useTranslation();
  const requests = useQuery(requestsQuery).data?.incoming.length ?? 0;
  const chats = useUnreadConversations().length;
  const news = useQuery(notificationsQuery).data?.unreadCount ?? 0;
  return {
    notifications: { count: news, label: t('nav.unread_news', { count: news }) },
    friends: { count: requests, label: t('nav.requests', { count: requests }) },
    messages: { count: chats, label: t('nav.unread_chats', { count: chats }) },
  };
}

function PlaceLink({ name, href, icon: Icon, covers, inHeader, waiting }: Place & { waiting: Waiting[Place['name']] }) {
  const { t } = useTranslation();
  const [path] = useLocation();
  const isLit = covers.test(path);
  return (
    <Link
      href={href}
      aria-current={isLit && 'page'}
      className={clsx(
        'relative flex items-center font-semibold text-subtle text-xs -outline-offset-2 aria-[current=page]:text-foreground lg:gap-1 lg:rounded-full lg:px-1 lg:py-2 lg:text-base lg:aria-[current=page]:bg-wash lg:aria-[current=false]:hover:bg-secondary',
        inHeader ? [HEADER_ICON, 'rounded-full max-lg:text-foreground'] : 'gap-0.5 py-2 max-lg:flex-1 max-lg:flex-col',
      )}
    >
      <span
        className={clsx(
          'grid place-items-center rounded-full lg:h-8 lg:w-11',
          isLit && 'max-lg:bg-primary max-lg:text-on-primary',
          inHeader ? 'h-11 w-11' : 'h-8 w-14',
        )}
      >
        <Icon className="size-5" />
      </span>
      <span className={clsx(inHeader && 'max-lg:sr-only')}>{t(`nav.${name}`)}</span>
      {waiting && <Count {...waiting} className="absolute top-1 left-[56%] lg:static lg:mr-3 lg:ml-auto" />}
    </Link>
  );
}

/** Bottom tabs and header icons on a phone, and the sidebar's list on a wide screen. */
export function Navigation() {
  const { t } = useTranslation();
  const waiting = useWaiting();
  const linksOf = (inHeader: boolean) =>
    PLACES.filter((place) => place.inHeader === inHeader).map((place) => (
      <PlaceLink key={place.name} {...place} waiting={waiting[place.name]} />
    ));
  return (
    <nav aria-label={t('nav.label')} className="flex grow max-lg:justify-end lg:flex-col lg:gap-1">
      <div className="fixed inset-x-0 bottom-0 z-30 flex bg-card pb-[env(safe-area-inset-bottom)] shadow-card lg:contents">
        {linksOf(false)}
      </div>
      {linksOf(true)}
    </nav>
  );
}
