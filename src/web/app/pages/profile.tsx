import { Bell, EyeOff, Globe, KeyRound, MessageSquareHeart, Palette, QrCode, Wrench } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { languageOfSetting } from '#contract/language.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { PersonAvatar, PersonName } from '#web/features/accounts/person.tsx';
import { UnconfirmedNotice } from '#web/features/accounts/security/email-row.tsx';
import { SignOutButton } from '#web/features/accounts/sign-out-button.tsx';
import { InviteDialog } from '#web/features/friends/invite.tsx';
import { placeOf } from '#web/lib/i18n/formats.ts';
import { LANGUAGE_NAMES } from '#web/lib/i18n/language.ts';
import { DialogButton } from '#web/ui/dialog-button.tsx';
import { Page } from '#web/ui/page.tsx';
import { IconTile, Row } from '#web/ui/row.tsx';
import { themeOfSetting } from '#web/ui/theme.ts';
import { InstallButton } from '../install/install-button.tsx';
import { LegalLinks } from '../legal/legal-links.tsx';

const SUBPAGES = [
  { name: 'appearance', href: '/profile/appearance', icon: Palette, tint: 3 },
  { name: 'region', href: '/profile/region', icon: Globe, tint: 4 },
  { name: 'notifications', href: '/profile/notifications', icon: Bell, tint: 5 },
  { name: 'privacy', href: '/privacy', icon: EyeOff, tint: 2 },
  { name: 'account', href: '/profile/account', icon: KeyRound, tint: 1 },
  { name: 'feedback', href: '/feedback', icon: MessageSquareHeart, tint: 3 },
  { name: 'admin', href: '/admin', icon: Wrench, tint: 5 },
] as const;

function Subpages() {
  const { t } = useTranslation();
  const { user, settings } = useAccount();
  const values = {
    theme: t(`themes.${themeOfSetting(settings.backgroundTheme)}`),
    language: LANGUAGE_NAMES[languageOfSetting(settings.language)],
    place: placeOf(settings.timeZone),
  };
  return (
    <ul className="grid gap-x-12 md:grid-cols-2">
      {SUBPAGES.filter(({ name }) => name !== 'admin' || user.isAdmin).map(({ name, href, icon, tint }) => (
        <li key={name}>
          <Row
            href={href}
            leading={<IconTile icon={icon} tint={tint} />}
            title={t(`profile_menu.${name}`)}
            detail={t(`profile_menu.${name}_hint`, values)}
          />
        </li>
      ))}
    </ul>
  );
}

export default function ProfilePage() {
  const { t } = useTranslation();
  const { user } = useAccount();
  return (
    <Page title={t('nav.profile')}>
      <UnconfirmedNotice />
      <div className="flex max-w-4xl flex-col gap-3 lg:gap-6">
        <div className="rounded-lg bg-card px-4 py-1 shadow-card lg:p-4">
          <Row
            href="/profile/about"
            leading={<PersonAvatar person={user} size="large" />}
            title={<PersonName person={user} />}
            detail={t('profile_menu.edit')}
          >
            <DialogButton icon={QrCode} dialog={(close) => <InviteDialog onClose={close} />}>
              <span className="max-sm:sr-only">{t('invite.qr_title')}</span>
            </DialogButton>
          </Row>
        </div>
        <Subpages />
        <div className="flex flex-wrap gap-2 max-sm:*:grow">
          <InstallButton />
          <SignOutButton />
        </div>
        <div className="flex max-sm:justify-center">
          <LegalLinks />
        </div>
      </div>
    </Page>
  );
}
