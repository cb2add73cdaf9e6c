import { LogIn } from 'lucide-react';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { SECOND } from '#core/time/instant.ts';
import { messageOf } from '#web/lib/api/error.ts';
import { Button } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { loginUrlFor } from './login-link.ts';

function useLoginRedirect(delay: number): void {
  useEffect(() => {
    const timer = setTimeout(() => location.replace(loginUrlFor(location.pathname + location.search)), delay);
    return () => clearTimeout(timer);
  }, [delay]);
}

export function GoToLogin() {
  const { t } = useTranslation();
  useLoginRedirect(0);
  return <p className="py-24 text-center text-subtle">{t('session.login_required')}</p>;
}

export function SessionExpired() {
  const { t } = useTranslation();
  useLoginRedirect(SECOND);
  return (
    <div role="alert" className="grid min-h-dvh place-items-center">
      <EmptyState icon={LogIn} title={t('session.session_expired')} hint={t('session.logging_in_again')} />
    </div>
  );
}

export function SessionFailure({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  const { t } = useTranslation();
  return (
    <Notice tone="error" action={<Button onClick={onRetry}>{t('common.retry')}</Button>} title={t('session.failed')}>
      {messageOf(error)}
    </Notice>
  );
}
