import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { ButtonLink } from '#web/ui/button.tsx';
import { LogoMark } from '#web/ui/logo.tsx';
import { DocumentTitle } from '#web/ui/page.tsx';

export default function NotFoundPage() {
  const { t } = useTranslation();
  const [path] = useLocation();
  return (
    <div className="mx-auto flex max-w-md flex-col items-center gap-4 py-20 text-center">
      <DocumentTitle>{t('not_found.title')}</DocumentTitle>
      <LogoMark className="size-20 -rotate-12" />
      <h1 className="text-3xl">{t('not_found.title')}</h1>
      <p className="text-subtle">{t('not_found.hint')}</p>
      <code className="max-w-full rounded-sm bg-secondary px-3 py-1.5 text-sm">{path}</code>
      <div className="mt-3 flex flex-wrap justify-center gap-2">
        <ButtonLink href="/" variant="primary">
          {t('not_found.home')}
        </ButtonLink>
        <ButtonLink href="/park">{t('not_found.park')}</ButtonLink>
      </div>
    </div>
  );
}
