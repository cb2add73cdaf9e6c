import { KeyRound, RotateCcw } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { ShareWays } from '#web/features/friends/invite-ways.tsx';
import { ConfirmButton } from '#web/ui/confirm.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { DialogButton } from '#web/ui/dialog-button.tsx';
import { guestCalls, usePlanAction } from '../calls.ts';

/** Shows a guest who has answered the link that makes them the same guest on another device. */
export function PersonalLinkButton({ plan, token, date }: { plan: Plan; token: string; date?: string }) {
  const { t } = useTranslation();
  const reset = usePlanAction(plan.id, guestCalls(token, date).resetLink);
  const { personalUrl, title } = plan;
  if (!personalUrl) return null;
  const ways = (close: () => void) => (
    <Dialog title={t('guests.my_link')} description={t('guests.my_link_hint')} onClose={close}>
      <ShareWays
        url={personalUrl}
        label={t('guests.personal_link')}
        subject={title}
        text={t('guests.my_link_text', { title })}
      />
      <ConfirmButton
        title={t('guests.reset_question')}
        description={t('guests.reset_hint')}
        action={t('guests.reset')}
        onConfirm={() => reset.mutate()}
        button={{ variant: 'quiet', icon: RotateCcw, isBusy: reset.isPending }}
      />
    </Dialog>
  );
  return (
    <DialogButton icon={KeyRound} dialog={ways}>
      {t('guests.my_link')}
    </DialogButton>
  );
}
