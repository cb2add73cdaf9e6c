import { Link2Off } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParam } from '#web/lib/use-search-param.ts';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Skeleton } from '#web/ui/loading.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { useLinkState } from './use-link-state.ts';

interface OneTimeLinkProps {
  purpose: 'reset' | 'confirm';
  children: (token: string) => ReactNode;
}

function CheckedLink({ purpose, token, children }: OneTimeLinkProps & { token: string }) {
  const { t } = useTranslation();
  const state = useLinkState(purpose, token);
  if (!state) return <Skeleton />;
  if (state === 'usable') return children(token);
  if (state === 'suspended') return <Notice tone="error">{t('sign_in_faults.account_suspended')}</Notice>;
  return (
    <div role="alert">
      <EmptyState icon={Link2Off} title={t('recovery.spent')} hint={t(`recovery.spent_${purpose}_hint`)} />
    </div>
  );
}

/** Shows the form of the link in the address, or says at once why that link won't work. */
export function OneTimeLink(props: OneTimeLinkProps) {
  const { t } = useTranslation();
  const [token] = useSearchParam('token');
  return token ? <CheckedLink {...props} token={token} /> : <Notice tone="error">{t('recovery.incomplete')}</Notice>;
}
