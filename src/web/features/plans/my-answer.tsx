import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { patch } from '#web/lib/api/cache.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { planQuery } from './queries.ts';
import { type Rsvp, RsvpButtons } from './rsvp-buttons.tsx';
import { isPastDeadline, isToCome } from './standing.ts';

/** My answer to a whole plan, or to one `date` of a series. */
export function MyAnswer({ plan, date }: { plan: Plan; date?: string }) {
  const { t } = useTranslation();
  const now = useNow();
  const [unconfirmed, setUnconfirmed] = useState<Rsvp>();
  const me = plan.people.find(({ isMe }) => isMe);
  const answer = useAction({
    run: ({ status, plusOnes = me?.plusOnes }: Rsvp) =>
      send('PUT /api/events/:id/rsvp', { params: { id: plan.id }, body: { status, plusOnes, date } }),
    preview: (rsvp) => [
      patch(planQuery(plan.id, date), (shown) => ({
        ...shown,
        people: shown.people.map((one) => (one.isMe ? { ...one, ...rsvp } : one)),
      })),
    ],
    failure: t('events.answer_failed'),
  });
  if (plan.isHost || plan.state !== 'confirmed' || !isToCome(plan, now)) return null;
  const needsWarning = plan.hasBlockedPerson && me?.status === 'invited';
  const close = () => setUnconfirmed(undefined);
  return (
    <>
      {plan.isRecurring && (
        <p className="font-semibold text-sm">{t(date ? 'events.for_this_date' : 'events.for_all_dates')}</p>
      )}
      <RsvpButtons plan={plan} status={me?.status} onAnswer={needsWarning ? setUnconfirmed : answer.mutate} />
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
                answer.mutate(unconfirmed);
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
