import { Link2, UserPlus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { cache } from '#web/lib/api/cache.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { toast } from '#web/lib/toast.ts';
import { Button } from '#web/ui/button.tsx';
import { ConfirmButton } from '#web/ui/confirm.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { DialogRow } from '#web/ui/dialog-row.tsx';
import { IconTile } from '#web/ui/row.tsx';
import { Section } from '#web/ui/section.tsx';
import { copyLink } from './copy-link.ts';
import { InviteWays, useInviteLink } from './invite-ways.tsx';
import { LinkLevel } from './link-level.tsx';
import { InviteQrCode } from './qr-code.tsx';
import { inviteLinkQuery } from './queries.ts';

function InviteTools() {
  const { t } = useTranslation();
  const reset = useAction({
    subject: ['invite link'],
    run: () => send('POST /api/invite-link/reset'),
    onSuccess(link) {
      cache.setQueryData(inviteLinkQuery.queryKey, link);
      toast({ title: t('invite.reset_done') });
    },
  });
  return (
    <div className="flex flex-col gap-4">
      <InviteQrCode />
      <InviteWays />
      <LinkLevel />
      <ConfirmButton
        title={t('invite.reset_title')}
        description={t('invite.reset_hint')}
        action={t('invite.reset')}
        onConfirm={() => reset.mutate()}
        button={{ variant: 'quiet', className: '-my-2', isBusy: reset.isPending }}
      />
    </div>
  );
}

/** For someone who has no friends yet, and so nothing else to do on their page of friends. */
export function InviteSection() {
  const { t } = useTranslation();
  return (
    <Section title={t('invite.title')} hint={t('invite.hint')} className="max-w-lg">
      <InviteTools />
    </Section>
  );
}

export function InviteDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  return (
    <Dialog title={t('invite.title')} description={t('invite.hint')} onClose={onClose}>
      <InviteTools />
    </Dialog>
  );
}

export function InviteRow() {
  const { t } = useTranslation();
  const url = useInviteLink().data?.url;
  return (
    <DialogRow
      leading={<IconTile icon={UserPlus} tint={4} />}
      title={t('invite.title')}
      detail={t('invite.ways')}
      dialog={(close) => <InviteDialog onClose={close} />}
    >
      <Button variant="primary" disabled={!url} onClick={() => url && copyLink(url)}>
        {t('invite.copy')}
      </Button>
    </DialogRow>
  );
}

/** For the privacy page, where what matters is how much the link shares. */
export function InviteLinkRow() {
  const { t } = useTranslation();
  const link = useInviteLink().data;
  return (
    <DialogRow
      leading={<IconTile icon={Link2} tint={4} />}
      title={t('invite.link')}
      detail={link && t(`sharing.${link.sharing ?? 'slots'}`)}
      dialog={(close) => <InviteDialog onClose={close} />}
    />
  );
}
