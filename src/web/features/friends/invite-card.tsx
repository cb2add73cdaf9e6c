import { useTranslation } from 'react-i18next';
import { Button } from '#web/ui/button.tsx';
import { Card } from '#web/ui/card.tsx';
import { Confirm } from '#web/ui/confirm.tsx';
import { InviteWays } from './invite-ways.tsx';
import { useResetInviteLink } from './use-invites.ts';

export function InviteCard() {
  const { t } = useTranslation();
  const reset = useResetInviteLink();
  return (
    <Card title={t('invite.title')} hint={t('invite.hint')}>
      <InviteWays />
      <Confirm
        title={t('invite.reset_title')}
        description={t('invite.reset_hint')}
        action={t('invite.reset')}
        onConfirm={() => reset.mutate()}
      >
        {(ask) => (
          <Button variant="quiet" className="-my-2" isBusy={reset.isPending} onClick={ask}>
            {t('invite.reset')}
          </Button>
        )}
      </Confirm>
    </Card>
  );
}
