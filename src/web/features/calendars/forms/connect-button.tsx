import { ShieldCheck } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Button } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';

/** Says what the server will see before asking for the tap. `secret` says how what was typed is kept. */
export function ConnectButton({ secret, isBusy }: { secret: string; isBusy: boolean }) {
  const { t } = useTranslation();
  return (
    <>
      <Notice icon={ShieldCheck}>
        {t('connect.through_server')} {secret}
      </Notice>
      <Button type="submit" variant="primary" isBusy={isBusy}>
        {t(isBusy ? 'connect.working' : 'connect.submit')}
      </Button>
    </>
  );
}
