import { useTranslation } from 'react-i18next';
import { Link, useSearch } from 'wouter';
import { publicPath } from '#web/features/accounts/login-link.ts';

export const LEGAL_PATHS = { privacy: '/privacy-policy', gdpr: '/gdpr-policy', terms: '/terms-of-service' };
export type LegalName = keyof typeof LEGAL_PATHS;

export function LegalLinks() {
  const { t } = useTranslation();
  const search = useSearch();
  return (
    <ul className="flex flex-wrap justify-center gap-x-5 text-sm text-subtle">
      {(Object.keys(LEGAL_PATHS) as LegalName[]).map((name) => (
        <li key={name}>
          <Link
            href={publicPath(LEGAL_PATHS[name], search)}
            className="flex min-h-11 items-center underline underline-offset-4 hover:text-foreground"
          >
            {t(`legal.${name}`)}
          </Link>
        </li>
      ))}
    </ul>
  );
}
