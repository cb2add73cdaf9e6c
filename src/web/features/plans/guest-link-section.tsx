import { t } from 'i18next';
import { Link2, Link2Off } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { ShareWays } from '#web/features/friends/invite-ways.tsx';
import { send } from '#web/lib/api/client.ts';
import { copyText } from '#web/lib/clipboard.ts';
import { toast } from '#web/lib/toast.ts';
import { Button } from '#web/ui/button.tsx';
import { ConfirmButton } from '#web/ui/confirm.tsx';
import { Section } from '#web/ui/section.tsx';
import { usePlanAction } from './calls.ts';

/** Safari refuses to copy once the tap is over. That is not reported, because the link then shows with its own button. */
async function copyIfAllowed({ guestUrl }: Plan): Promise<void> {
  if (guestUrl && (await copyText(guestUrl))) toast({ title: t('invite.copied') });
}

export function GuestLinkSection({ plan: { id, title, guestUrl } }: { plan: Plan }) {
  useTranslation();
  const share = usePlanAction(id, (_, query) => send('PUT /api/events/:id/guest-link', { params: { id }, query }), {
    onSuccess: copyIfAllowed,
  });
  const revoke = usePlanAction(id, (_, query) => send('DELETE /api/events/:id/guest-link', { params: { id }, query }));
  return (
    <Section title={t('events.guest_link')} hint={t('events.guest_link_hint')}>
      {guestUrl ? (
        <>
          <ShareWays url={guestUrl} label={t('events.guest_url')} subject={title} text={title} />
          <ConfirmButton
            title={t('events.revoke_question')}
            description={t('events.revoke_hint')}
            action={t('events.revoke')}
            onConfirm={() => revoke.mutate()}
            button={{ variant: 'quiet', icon: Link2Off }}
          />
        </>
      ) : (
        <Button icon={Link2} isBusy={share.isPending} onClick={() => share.mutate()}>
          {t('events.make_link')}
        </Button>
      )}
    </Section>
  );
}
