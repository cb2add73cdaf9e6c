import { ShieldCheck } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { SubmitButton } from '#web/ui/form.tsx';
import { Notice } from '#web/ui/notice.tsx';

/** The submit button, under a notice of what the server will see. `secret` says how the credentials are stored. */
export function ConnectButton({ secret, isBusy }: { secret: string; isBusy: boolean }) {
  const { t } = useTranslation();
  return (
    <>
      <Notice icon={ShieldCheck}>
        {t('connect.through_server')} {secret}
      </Notice>
      <SubmitButton isBusy={isBusy}>{t(isBusy ? 'connect.working' : 'connect.submit')}</SubmitButton>
    </>
  );
}
