import type { MouseEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearch } from 'wouter';
import { LANGUAGES, type Language } from '#contract/language.ts';
import { LANGUAGE_PARAMETER } from '#contract/snapshot.ts';
import { publicPath } from '#web/features/accounts/login-link.ts';
import { LANGUAGE_NAMES, setLanguage } from '#web/lib/i18n/language.ts';
import { setSearchParams } from '#web/lib/use-search-param.ts';
import { ButtonAnchor } from '#web/ui/button.tsx';
import { Logo } from '#web/ui/logo.tsx';
import { LegalLinks } from '../legal/legal-links.tsx';
import { UpdateNotice } from './update-notice.tsx';

/** A link, so that it works before the scripts have come, or without them. With them, nothing that was typed is lost. */
function LanguageLink({ language }: { language: Language }) {
  const params = new URLSearchParams(useSearch());
  params.set(LANGUAGE_PARAMETER, language);
  function change(event: MouseEvent) {
    event.preventDefault();
    setSearchParams({ [LANGUAGE_PARAMETER]: undefined });
    void setLanguage(language);
  }
  return (
    <ButtonAnchor
      variant="quiet"
      className="max-sm:px-2"
      href={`?${params}`}
      lang={language}
      hrefLang={language}
      onClick={change}
    >
      {LANGUAGE_NAMES[language]}
    </ButtonAnchor>
  );
}

export function PublicFrame({ action, children }: { action?: ReactNode; children: ReactNode }) {
  const { t, i18n } = useTranslation();
  const search = useSearch();
  return (
    <div className="bg-glow pr-[env(safe-area-inset-right)] pl-[env(safe-area-inset-left)]">
      <div className="mx-auto flex min-h-dvh max-w-6xl flex-col px-4 sm:px-8">
        <header className="flex flex-wrap items-center justify-end py-3 sm:py-5">
          <Link href={publicPath('/', search)} className="mr-auto">
            <Logo />
          </Link>
          {LANGUAGES.filter((language) => language !== i18n.language).map((language) => (
            <LanguageLink key={language} language={language} />
          ))}
          {action}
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
