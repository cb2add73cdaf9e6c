import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearch } from 'wouter';
import { LANGUAGES } from '#contract/language.ts';
import { withInvite } from '#web/features/accounts/login-link.ts';
import { LANGUAGE_NAMES, setLanguage } from '#web/lib/i18n/language.ts';
import { Button } from '#web/ui/button.tsx';
import { Logo } from '#web/ui/logo.tsx';
import { LegalLinks } from '../legal/legal-links.tsx';
import { UpdateNotice } from './update-notice.tsx';

export function PublicFrame({ children }: { children: ReactNode }) {
  const { t, i18n } = useTranslation();
  const search = useSearch();
  return (
    <div className="bg-glow">
      <div className="mx-auto flex min-h-dvh max-w-6xl flex-col px-4 sm:px-8">
        <header className="flex flex-wrap items-center justify-end py-3 sm:py-5">
          <Link href={withInvite('/', search)} className="mr-auto">
            <Logo />
          </Link>
          {LANGUAGES.filter((language) => language !== i18n.language).map((language) => (
            <Button key={language} variant="quiet" lang={language} onClick={() => setLanguage(language)}>
              {LANGUAGE_NAMES[language]}
            </Button>
          ))}
        </header>
        <UpdateNotice />
        <main className="grow">{children}</main>
        <footer className="py-8 text-center text-sm text-subtle">
          <LegalLinks />
          {t('landing.footer')}
        </footer>
      </div>
    </div>
  );
}
