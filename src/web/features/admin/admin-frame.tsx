import { useQuery } from '@tanstack/react-query';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { useAccount } from '#web/features/accounts/account.tsx';
import { ProfileSubpage } from '#web/features/accounts/profile-subpage.tsx';
import { isRefusedAs } from '#web/lib/api/error.ts';
import { ButtonLink, buttonClass } from '#web/ui/button.tsx';
import { Count } from '#web/ui/count.tsx';
import { DeadEnd } from '#web/ui/dead-end.tsx';
import { usageQuery } from './queries.ts';

const SECTIONS = [
  { name: 'overview', href: '/admin' },
  { name: 'users', href: '/admin/users' },
  { name: 'reports', href: '/admin/reports' },
  { name: 'feedback', href: '/admin/feedback' },
] as const;

type Section = (typeof SECTIONS)[number]['name'];

export function AdminFrame({ section, children }: { section: Section; children: ReactNode }) {
  const { t } = useTranslation();
  const { isAdmin } = useAccount().user;
  const usage = useQuery({ ...usageQuery, enabled: isAdmin });
  if (!isAdmin || isRefusedAs(usage.error, 'admin_only')) {
    return (
      <DeadEnd pageTitle={t('admin.denied')} icon={Lock} title={t('admin.only')} hint={t('admin.only_hint')}>
        <ButtonLink href="/">{t('not_found.home')}</ButtonLink>
      </DeadEnd>
    );
  }
  const waiting: Partial<Record<Section, number>> = {
    reports: usage.data?.openReports,
    feedback: usage.data?.newFeedback,
  };
  return (
    <ProfileSubpage title={t('admin.title')}>
      <nav aria-label={t('admin.title')} className="flex flex-wrap gap-1 max-sm:*:grow max-sm:*:px-2.5 sm:gap-2">
        {SECTIONS.map(({ name, href }) => (
          <Link
            key={name}
            href={href}
            aria-current={name === section && 'page'}
            className={buttonClass({ variant: name === section ? 'primary' : 'secondary' })}
          >
            {t(`admin.${name}`)}
            <Count count={waiting[name] ?? 0} label={t('admin.to_review', { total: waiting[name] ?? 0 })} />
          </Link>
        ))}
      </nav>
      {children}
    </ProfileSubpage>
  );
}
