import { useTranslation } from 'react-i18next';
import type { Reminding } from '#contract/plans/reminding.ts';
import type { Plan } from '#contract/plans/shapes.ts';
import { titleBeside } from '#core/plans/covers/emoji.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { pathOfPlan } from '../queries.ts';
import { MessageWays } from '../telling/message-ways.tsx';
import { Reached } from '../telling/reached.tsx';
import { describeMoment } from '../when.ts';

const MOST_NAMES_AHEAD = 20;

type RemindedDialogProps = { plan: Plan; reminding: Reminding; onClose: () => void };

/** Says whom the last reminder reached, and has a message for the rest. The message names nobody, as answers may be hidden. */
export default function RemindedDialog({ plan, reminding: { nextAt, reached }, onClose }: RemindedDialogProps) {
  const { t } = useTranslation();
  const formats = useFormats();
  const title = `${plan.emoji} ${titleBeside(plan)}`;
  const text = [
    t(plan.state === 'polling' ? 'reminding.message.poll' : 'reminding.message.plan', { title }),
    plan.guestUrl ?? location.origin + pathOfPlan(plan.id),
  ].join('\n');
  const isSent = reached.members.count + reached.told.count + reached.sending.count > 0;
  // A crowd's names would push the message out of sight.
  const isCrowd = Object.values(reached).some(({ count }) => count > MOST_NAMES_AHEAD);
  return (
    <Dialog
      title={t(isSent ? 'reminding.sent' : 'reminding.yours')}
      description={nextAt ? t('reminding.pause', { moment: describeMoment(nextAt, formats) }) : undefined}
      onClose={onClose}
    >
      {!isCrowd && <Reached reached={reached} isWhole />}
      <MessageWays text={text} />
      {isCrowd && <Reached reached={reached} isWhole />}
      {plan.hasGuests && !plan.guestUrl && <p className="text-sm text-subtle">{t('telling.members_only')}</p>}
    </Dialog>
  );
}
