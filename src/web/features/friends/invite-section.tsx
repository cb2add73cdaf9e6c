import { useTranslation } from 'react-i18next';
import { cache } from '#web/lib/api/cache.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { toast } from '#web/lib/toast.ts';
import { ConfirmButton } from '#web/ui/confirm.tsx';
import { Section } from '#web/ui/section.tsx';
import { InviteWays } from './invite-ways.tsx';
import { inviteLinkQuery } from './queries.ts';

export function InviteSection() {
  const { t } = useTranslation();
  const reset = useAction({
    run: () => send('POST /api/invite-link/reset'),
    onSuccess(link) {
      cache.setQueryData(inviteLinkQuery.queryKey, link);
      toast({ title: t('invite.reset_done') });
    },
  });
  return (
    <Section title={t('invite.title')} hint={t('invite.hint')}>
      <InviteWays />
      <ConfirmButton
        title={t('invite.reset_title')}
        description={t('invite.reset_hint')}
        action={t('invite.reset')}
        onConfirm={() => reset.mutate()}
        button={{ variant: 'quiet', className: '-my-2', isBusy: reset.isPending }}
      />
    </Section>
  );
}
