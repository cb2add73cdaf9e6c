import i18next from 'i18next';
import { Copy, Link2, Link2Off } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { copyLink } from '#web/features/friends/copy-link.ts';
import { send } from '#web/lib/api/client.ts';
import { copyText } from '#web/lib/clipboard.ts';
import { toast } from '#web/lib/toast.ts';
import { Button } from '#web/ui/button.tsx';
import { ConfirmButton } from '#web/ui/confirm.tsx';
import { usePlanAction } from '../calls.ts';
import { PlanShareWays } from '../invitation/share-button.tsx';

/** Safari refuses to copy once the tap is over. That is not reported, because the button then offers to copy. */
async function copyIfAllowed({ guestUrl }: Plan): Promise<void> {
  if (guestUrl && (await copyText(guestUrl))) toast({ title: i18next.t('invite.copied') });
}

/** Copies the guest link, and first makes it if there is none. */
export function GuestLinkButton({ plan: { id, guestUrl }, variant }: { plan: Plan; variant?: 'primary' }) {
  const { t } = useTranslation();
  const make = usePlanAction(id, (_, query) => send('PUT /api/events/:id/guest-link', { params: { id }, query }), {
    onSuccess: copyIfAllowed,
  });
  return (
    <Button
      variant={variant}
      icon={guestUrl ? Copy : Link2}
      isBusy={make.isPending}
      onClick={() => (guestUrl ? copyLink(guestUrl) : make.mutate())}
    >
      {t(guestUrl ? 'events.copy_link' : 'events.make_link')}
    </Button>
  );
}

/** What the host finds under "Share". */
export function GuestLinkWays({ plan }: { plan: Plan }) {
  const { t } = useTranslation();
  const { id, guestUrl } = plan;
  const revoke = usePlanAction(id, (_, query) => send('DELETE /api/events/:id/guest-link', { params: { id }, query }));
  if (!guestUrl) return <GuestLinkButton plan={plan} variant="primary" />;
  return (
    <>
      <PlanShareWays plan={plan} url={guestUrl} label={t('events.guest_url')} />
      <ConfirmButton
        title={t('events.revoke_question')}
        description={t('events.revoke_hint')}
        action={t('events.revoke')}
        onConfirm={() => revoke.mutate()}
        button={{ variant: 'quiet', icon: Link2Off }}
      />
    </>
  );
}
