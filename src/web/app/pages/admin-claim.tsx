import { KeyRound } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Redirect } from 'wouter';
import { useAccount } from '#web/features/accounts/account.tsx';
import { updateSessionUser } from '#web/features/accounts/use-session.ts';
import { send } from '#web/lib/api/client.ts';
import { mayPass, messageOf } from '#web/lib/api/error.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { toast } from '#web/lib/toast.ts';
import { useSearchParam } from '#web/lib/use-search-param.ts';
import { Button } from '#web/ui/button.tsx';
import { Card } from '#web/ui/card.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Skeleton } from '#web/ui/loading.tsx';
import { Page } from '#web/ui/page.tsx';

function Claim() {
  const { t } = useTranslation();
  const [token = ''] = useSearchParam('token');
  const { mutate: claim, error } = useAction({
    run: () => send('POST /api/admin/claim', { body: { token } }),
    onSuccess: (user) => {
      updateSessionUser(user);
      toast({ title: t('admin.claimed') });
    },
    failure: false,
  });
  // The link works only once, and React may run an effect twice.
  const wasSent = useRef(false);
  useEffect(() => {
    if (!wasSent.current) claim();
    wasSent.current = true;
  }, [claim]);
  if (!error) return <Skeleton />;
  return (
    <div role="alert">
      <EmptyState
        icon={KeyRound}
        title={t('admin.claim_failed')}
        hint={mayPass(error) ? messageOf(error) : t('admin.claim_hint')}
      >
        {mayPass(error) && <Button onClick={() => claim()}>{t('common.retry')}</Button>}
      </EmptyState>
    </div>
  );
}

export default function AdminClaimPage() {
  const { t } = useTranslation();
  if (useAccount().user.isAdmin) return <Redirect to="/admin" replace />;
  return (
    <Page title={t('admin.title')}>
      <Card>
        <Claim />
      </Card>
    </Page>
  );
}
