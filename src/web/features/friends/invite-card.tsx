import { useTranslation } from 'react-i18next';
import { Card } from '#web/ui/card.tsx';
import { ConfirmButton } from '#web/ui/confirm.tsx';
import { InviteWays } from './invite-ways.tsx';
import { useResetInviteLink } from './use-invites.ts';

export function InviteCard() {
  const { t } = useTranslation();
  const reset = useResetInviteLink();
  return (
    <Card title={t('invite.title')} hint={t('invite.hint')}>
      <InviteWays />
      <ConfirmButton
        title={t('invite.reset_title')}
        description={t('invite.reset_hint')}
        action={t('invite.reset')}
        onConfirm={() => reset.mutate()}
        button={{ variant: 'quiet', className: '-my-2', isBusy: reset.isPending }}
      />
    </Card>
  );
}
