import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import { BackLink } from '#web/ui/icon-button.tsx';
import { Page } from '#web/ui/page.tsx';

/** A page that a row of the profile leads to. */
export function ProfileSubpage(page: Omit<ComponentProps<typeof Page>, 'leading'>) {
  const { t } = useTranslation();
  return <Page {...page} leading={<BackLink label={t('common.back')} href="/profile" />} />;
}
