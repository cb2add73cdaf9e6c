import { ChevronRight, EyeOff, KeyRound, MessageSquareHeart, Wrench } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { useAccount } from '#web/features/accounts/account.tsx';
import { AppearanceSection } from '#web/features/accounts/appearance-section.tsx';
import { SampleBadge } from '#web/features/accounts/person.tsx';
import { PictureField } from '#web/features/accounts/picture-field.tsx';
import { ProfileForm } from '#web/features/accounts/profile-form.tsx';
import { RegionSection } from '#web/features/accounts/region-section.tsx';
import { UnconfirmedNotice } from '#web/features/accounts/security/email-section.tsx';
import { SignOutButton } from '#web/features/accounts/sign-out-button.tsx';
import { InviteQrCode } from '#web/features/friends/qr-code.tsx';
import { PreferencesSection } from '#web/features/notifications/preferences-section.tsx';
import { toast } from '#web/lib/toast.ts';
import { Columns, Page } from '#web/ui/page.tsx';
import { Section } from '#web/ui/section.tsx';
import { InstallCard } from '../install/install-card.tsx';
import { LegalLinks } from '../legal/legal-links.tsx';

const DESTINATIONS = [
  { name: 'account', href: '/profile/account', icon: KeyRound },
  { name: 'privacy', href: '/privacy', icon: EyeOff },
  { name: 'feedback', href: '/feedback', icon: MessageSquareHeart },
  { name: 'admin', href: '/admin', icon: Wrench },
] as const;

function ProfileMenu() {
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

export default function ProfilePage() {
  const { t } = useTranslation();
  const { user } = useAccount();
  const aside = (
    <>
      <InviteQrCode />
      <RegionSection />
      <InstallCard />
      <SignOutButton />
      <LegalLinks />
    </>
  );
  return (
    <Page
      title={t('nav.profile')}
      subtitle={
        <>
          {user.email} <SampleBadge person={user} />
        </>
      }
    >
      <UnconfirmedNotice />
      <ProfileMenu />
      <Columns aside={aside}>
        <Section title={t('profile.title')}>
          <PictureField />
          <ProfileForm asksPlace action={t('common.save')} onSaved={() => toast({ title: t('profile.saved') })} />
        </Section>
        <AppearanceSection />
        <PreferencesSection />
      </Columns>
    </Page>
  );
}
