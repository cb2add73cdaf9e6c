import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Notice } from '#web/ui/notice.tsx';
import type { Response } from './calls.ts';
import { RsvpButtons } from './rsvp-buttons.tsx';
import { isPastDeadline, isToCome, meIn } from './standing.ts';
import { useRespond } from './use-respond.ts';

/** My answer to a whole plan, or to one `date` of a series. */
export function MyAnswer({ plan, date }: { plan: Plan; date?: string }) {
  const { t } = useTranslation();
  const now = useNow();
  const [unconfirmed, setUnconfirmed] = useState<Response>();
  const me = meIn(plan);
  const respond = useRespond(plan, date, t('events.answer_failed'));
  const answer = (response: Response) => respond.mutate({ plusOnes: me?.plusOnes, ...response });
  if (plan.isHost || plan.state !== 'confirmed' || !isToCome(plan, now)) return null;
  const needsWarning = plan.hasBlockedPerson && me?.status === 'invited';
  const close = () => setUnconfirmed(undefined);
  return (
    <>
      {plan.isRecurring && (
        <p className="font-semibold text-sm">{t(date ? 'events.for_this_date' : 'events.for_all_dates')}</p>
      )}
      <RsvpButtons plan={plan} status={me?.status} onAnswer={needsWarning ? setUnconfirmed : answer} />
      {isPastDeadline(plan, now) && <Notice>{t('events.deadline_passed')}</Notice>}
      {unconfirmed && (
        <Dialog
          role="alertdialog"
          title={t('events.blocked_title')}
          description={t('events.blocked_hint')}
          onClose={close}
        >
          <div className="grid grid-cols-2 gap-2">
            <Button onClick={close}>{t('common.cancel')}</Button>
            <Button
              variant="primary"
              onClick={() => {
                close();
                answer(unconfirmed);
              }}
            >
              {t('events.answer_anyway')}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
