import { useQuery } from '@tanstack/react-query';
import { Copy, MessageCircle, Share2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import type { Telling } from '#contract/plans/telling.ts';
import { copyText } from '#web/lib/clipboard.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { toast } from '#web/lib/toast.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Button, ButtonAnchor } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { messageOf } from './message.ts';
import { tellingQuery, useFinishTelling } from './queries.ts';
import { Reached } from './reached.tsx';

export function TellDialog({ plan, telling, onClose }: { plan: Plan; telling: Telling; onClose: () => void }) {
  const { t } = useTranslation();
  const text = messageOf(plan, telling, useFormats(), useNow());
  const { reached } = useQuery(tellingQuery(plan.id, 'all')).data?.latest ?? telling;
  const finish = useFinishTelling(plan.id);
  const [isPassedOn, setPassedOn] = useState(false);
  const passOn = () => setPassedOn(true);
  const canShare = 'share' in navigator;
  // The promise rejects when the person closes the share sheet, which is not a failure.
  const share = () => navigator.share({ text }).then(passOn, () => {});
  async function copy() {
    if (!(await copyText(text))) return toast({ variant: 'destructive', title: t('telling.copy_failed') });
    toast({ title: t('telling.copied') });
    passOn();
  }
  function close() {
    if (isPassedOn && !telling.isDone) finish.mutate(telling.sequence);
    onClose();
  }
  const leavesGuestsOut = plan.hasGuests && !plan.guestUrl;
  return (
    <Dialog
      title={t('telling.action')}
      description={leavesGuestsOut ? t('telling.members_only') : undefined}
      onClose={close}
    >
      <blockquote
        aria-label={t('telling.preview')}
        className="wrap-anywhere select-text whitespace-pre-wrap rounded-lg rounded-br-sm bg-inset px-4 py-3"
      >
        {text}
      </blockquote>
      <div className="flex flex-wrap gap-2 *:grow">
        <ButtonAnchor
          href={`https://wa.me/?text=${encodeURIComponent(text)}`}
          target="_blank"
          rel="noreferrer"
          variant="primary"
          className="basis-full"
          icon={MessageCircle}
          onClick={passOn}
        >
          WhatsApp
        </ButtonAnchor>
        {canShare && (
          <Button icon={Share2} onClick={share}>
            {t('invite.share')}
          </Button>
        )}
        <Button icon={Copy} onClick={copy}>
          {t('telling.copy')}
        </Button>
      </div>
      <Reached reached={reached} isWhole />
    </Dialog>
  );
}
