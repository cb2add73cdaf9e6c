import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Confirm } from '#web/ui/confirm.tsx';
import type { Response } from './calls.ts';
import { PlusOnesField, RsvpButtons } from './rsvp-buttons.tsx';
import { isToCome, meIn } from './standing.ts';
import { useRespond } from './use-respond.ts';

/** My answer to a whole plan, or to one `date` of a series. */
export function MyAnswer({ plan, date }: { plan: Plan; date?: string }) {
  const { t } = useTranslation();
  const now = useNow();
  const [unconfirmed, setUnconfirmed] = useState<Response>({});
  const me = meIn(plan);
  const respond = useRespond(plan, date, t('events.answer_failed'));
  const answer = (response: Response) => respond.mutate(response);
  if (plan.state !== 'confirmed' || !isToCome(plan, now)) return null;
  // A host may miss one date, but not the whole plan.
  if (plan.isOwner && !date) return <PlusOnesField plan={plan} onAnswer={answer} />;
  const needsWarning = plan.hasBlockedPerson && me?.status === 'invited';
  const holdFor = (ask: () => void) => (response: Response) => {
    setUnconfirmed(response);
    ask();
  };
  return (
    <>
      {plan.isRecurring && (
        <p className="-mb-2 font-semibold text-sm">
          {t(date ? 'events.for_this_date' : 'events.for_all_dates')}
          {plan.isOwner && <span className="block font-normal text-subtle">{t('events.host_may_miss')}</span>}
        </p>
      )}
      <Confirm
        title={t('events.blocked_title')}
        description={t('events.blocked_hint')}
        action={t('events.answer_anyway')}
        variant="primary"
        onConfirm={() => answer(unconfirmed)}
      >
        {(ask) => <RsvpButtons plan={plan} status={me?.status} onAnswer={needsWarning ? holdFor(ask) : answer} />}
      </Confirm>
    </>
  );
}
