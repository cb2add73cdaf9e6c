import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { ZoneHint } from '#web/features/availability/zone-hint.tsx';
import { send, urlOf } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { Button } from '#web/ui/button.tsx';
import { Card } from '#web/ui/card.tsx';
import { Confirm } from '#web/ui/confirm.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Page } from '#web/ui/page.tsx';
import { AddToCalendar } from '../add-to-calendar.tsx';
import { BringList } from '../bring-list.tsx';
import { PeopleList } from '../people-list.tsx';
import { PlanFacts } from '../plan-facts.tsx';
import { PollOptions } from '../polls/poll-options.tsx';
import { PollTerms, useIsOpen } from '../polls/poll-terms.tsx';
import { JoinOffer, SignUpOffer } from './account-offers.tsx';
import { GuestAnswer } from './guest-answer.tsx';
import type { Visit } from './use-visit.ts';

interface GuestProps {
  plan: Plan;
  visit: Visit;
}

function ToBring({ plan, visit: { params, show } }: GuestProps) {
  const { t } = useTranslation();
  const claim = useAction({
    run: ({ itemId, ...body }: { itemId: string; isClaimed: boolean }) =>
      show(send('PUT /api/guest/:token/items/:itemId', { params: { ...params, itemId }, body })),
  });
  return (
    <Card title={t('events.bring')}>
      <BringList plan={plan} onClaim={(itemId, isClaimed) => claim.mutate({ itemId, isClaimed })} />
    </Card>
  );
}

function EraseAnswer({ visit: { params, show }, onErased }: { visit: Visit; onErased: () => void }) {
  const { t } = useTranslation();
  const erase = useAction({
    run: () => show(send('DELETE /api/guest/:token/answer', { params })),
    onSuccess: onErased,
  });
  return (
    <Confirm
      title={t('guests.erase_title')}
      description={t('guests.erase_hint')}
      action={t('guests.erase_confirm')}
      onConfirm={() => erase.mutate()}
    >
      {(ask) => (
        <Button variant="quiet" isBusy={erase.isPending} onClick={ask}>
          {t('guests.erase')}
        </Button>
      )}
    </Confirm>
  );
}

export function GuestView({ plan, visit, isSignedIn }: GuestProps & { isSignedIn: boolean }) {
  const { t } = useTranslation();
  const isOpen = useIsOpen(plan);
  // Erasing an answer starts the form afresh.
  const [erasures, setErasures] = useState(0);
  const isPoll = plan.state === 'polling';
  const isOn = plan.state !== 'cancelled';
  const canAnswer = isOpen && !isSignedIn;
  const hasAnswered = plan.people.some(({ isMe }) => isMe);
  const subtitle = (
    <>
      {t(isPoll ? 'guests.asks' : 'guests.invites', { host: plan.hostName })} · <ZoneHint />
    </>
  );
  return (
    <Page title={plan.title} subtitle={subtitle}>
      {(plan.occurrences.length > 0 || plan.location || plan.description) && (
        <Card>
          <PlanFacts plan={plan} date={visit.date} />
        </Card>
      )}
      {(isPoll || !isOn) && <PollTerms plan={plan} />}
      {plan.state === 'confirmed' && !isOpen && <Notice tone="warning">{t('polls.closed')}</Notice>}
      {isSignedIn && isOn && <JoinOffer visit={visit} />}
      {canAnswer && <GuestAnswer key={erasures} plan={plan} visit={visit} />}
      {isPoll && !canAnswer && (
        <Card title={t('polls.options')}>
          <PollOptions plan={plan} ballot={{}} />
        </Card>
      )}
      <AddToCalendar
        plan={plan}
        date={visit.date}
        icsUrl={urlOf('/api/guest/:token/calendar.ics', { params: visit.params })}
      />
      {isOn && !isSignedIn && plan.items.length > 0 && <ToBring plan={plan} visit={visit} />}
      {plan.state === 'confirmed' && (
        <Card title={t('events.people')}>
          <PeopleList plan={plan} />
        </Card>
      )}
      {!isSignedIn && <SignUpOffer plan={plan} hasAnswered={hasAnswered} />}
      {hasAnswered && !isSignedIn && <EraseAnswer visit={visit} onErased={() => setErasures(erasures + 1)} />}
    </Page>
  );
}
