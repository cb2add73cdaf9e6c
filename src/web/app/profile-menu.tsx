import { ChevronRight, EyeOff, KeyRound, MessageSquareHeart, Wrench } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { useAccount } from '#web/features/accounts/account.tsx';

const DESTINATIONS = [
  { name: 'account', href: '/profile/account', icon: KeyRound },
  { name: 'privacy', href: '/privacy', icon: EyeOff },
  { name: 'feedback', href: '/feedback', icon: MessageSquareHeart },
  { name: 'admin', href: '/admin', icon: Wrench },
] as const;

export function ProfileMenu() {
  const { t } = useTranslation();
  const { isAdmin } = useAccount().user;
  return (
    <ul className="grid rounded-lg bg-card p-2 shadow-card sm:grid-cols-2 xl:auto-cols-fr xl:grid-flow-col xl:grid-cols-none">
      {DESTINATIONS.filter(({ name }) => name !== 'admin' || isAdmin).map(({ name, href, icon: Icon }) => (
        <li key={name}>
          <Link href={href} className="flex h-full items-center gap-3 rounded-md p-2 hover:bg-secondary">
            <span className="grid size-10 shrink-0 place-items-center rounded-md bg-accent text-primary">
              <Icon className="size-5" />
            </span>
            <span className="min-w-0 grow text-sm">
              <span className="block font-semibold">{t(`profile_menu.${name}`)}</span>
              <span className="text-subtle">{t(`profile_menu.${name}_hint`)}</span>
            </span>
            <ChevronRight className="size-4 shrink-0 text-subtle" />
          </Link>
        </li>
      ))}
    </ul>
  );
}
