import { useReducer } from 'react';
import { useTranslation } from 'react-i18next';
import { navigate } from 'wouter/use-browser-location';
import type { Plan } from '#contract/plans/shapes.ts';
import { entryPath } from '#web/features/accounts/login-link.ts';
import { send, urlOf } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { ConfirmButton } from '#web/ui/confirm.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/section.tsx';
import { guestCalls, usePlanAction } from '../calls.ts';
import { AddToCalendar } from '../invitation/add-to-calendar.tsx';
import { BringSection } from '../invitation/bring-section.tsx';
import { Invitation } from '../invitation/invitation.tsx';
import { PlanShareWays, ShareButton } from '../invitation/share-button.tsx';
import { PollOptions } from '../polls/poll-options.tsx';
import { PollResults } from '../polls/poll-results.tsx';
import { PollTerms } from '../polls/poll-terms.tsx';
import { LIGHT, pathOfPlan } from '../queries.ts';
import { isOver, meIn, useIsOpen } from '../standing.ts';
import { GuestAnswer } from './guest-answer.tsx';

/** A guest's answers pass to their account, so they return to the plan's own page. Anyone else returns to the link. */
function SignUpOffer({ plan, hasAnswered }: { plan: Plan; hasAnswered: boolean }) {
  const { t } = useTranslation();
  const search = `${new URLSearchParams({ redirect_after: hasAnswered ? pathOfPlan(plan.id) : location.pathname })}`;
  const signIn = (label: string) => (
    <ButtonLink href={entryPath('login', search)} variant="quiet">
      {label}
    </ButtonLink>
  );
  if (!hasAnswered) return signIn(t('guests.have_account'));
  return (
    <Section title={t('guests.offer')} hint={t('guests.offer_hint')}>
      <div className="flex flex-wrap gap-2 *:grow">
        <ButtonLink href={entryPath('signup', search)}>{t('guests.sign_up')}</ButtonLink>
        {signIn(t('guests.sign_in'))}
      </div>
    </Section>
  );
}

function JoinOffer({ token }: { token: string }) {
  const { t } = useTranslation();
  const join = useAction({
    run: () => send('POST /api/guest/:token/join', { params: { token }, query: LIGHT }),
    onSuccess: ({ id }) => navigate(pathOfPlan(id), { replace: true }),
  });
  return (
    <Section>
      <p className="text-sm text-subtle">{t('guests.signed_in')}</p>
      <Button variant="primary" size="large" isBusy={join.isPending} onClick={() => join.mutate()}>
        {t('guests.join')}
      </Button>
    </Section>
  );
}

type EraseAnswerProps = { planId: string; token: string; date?: string; onErased: () => void };

function EraseAnswer({ planId, token, date, onErased }: EraseAnswerProps) {
  const { t } = useTranslation();
  const erase = usePlanAction(planId, guestCalls(token, date).withdraw, { onSuccess: onErased });
  return (
    <ConfirmButton
      title={t('guests.erase_title')}
      description={t('guests.erase_hint')}
      action={t('guests.erase_confirm')}
      onConfirm={() => erase.mutate()}
      button={{ variant: 'quiet', isBusy: erase.isPending }}
    >
      {t('guests.erase')}
    </ConfirmButton>
  );
}

type GuestViewProps = { plan: Plan; token: string; date?: string; isSignedIn: boolean };

function Answer({ plan, token, date, isSignedIn }: GuestViewProps) {
  const { t } = useTranslation();
  const isOpen = useIsOpen(plan);
  const isPast = isOver(plan, useNow());
  if (plan.state === 'cancelled') return null;
  const canAnswer = isOpen && !isSignedIn && !isPast;
  const way = isSignedIn ? <JoinOffer token={token} /> : canAnswer && <GuestAnswer plan={plan} date={date} />;
  if (plan.state === 'confirmed')
    return (
      <>
        {(isPast || !isOpen) && <Notice>{t(isPast ? 'guests.over' : 'events.deadline_passed')}</Notice>}
        {way}
      </>
    );
  return (
    <div className="flex flex-col gap-5">
      <PollTerms plan={plan} />
      {way}
      {!canAnswer && <PollOptions plan={plan} />}
      <PollResults plan={plan} />
    </div>
  );
}

export function GuestView(props: GuestViewProps) {
  const { plan, token, date, isSignedIn } = props;
  const { t } = useTranslation();
  const [erasures, startAfresh] = useReducer((count) => count + 1, 0);
  const hasAnswered = meIn(plan) !== undefined;
  const icsUrl = urlOf('/api/guest/:token/calendar.ics', { params: { token } });
  return (
    <Invitation
      plan={plan}
      date={date}
      isInApp={isSignedIn}
      byline={t(plan.state === 'polling' ? 'guests.asks' : 'guests.invites', { host: plan.hostName })}
      actions={
        <ShareButton hint={t('events.guest_link_hint')}>
          <PlanShareWays plan={plan} label={t('events.guest_url')} />
        </ShareButton>
      }
      answer={<Answer key={erasures} {...props} />}
      extras={<AddToCalendar plan={plan} date={date} icsUrl={icsUrl} />}
    >
      {plan.state !== 'cancelled' && !isSignedIn && plan.items.length > 0 && <BringSection plan={plan} />}
      {!isSignedIn && <SignUpOffer plan={plan} hasAnswered={hasAnswered} />}
      {hasAnswered && !isSignedIn && <EraseAnswer planId={plan.id} token={token} date={date} onErased={startAfresh} />}
    </Invitation>
  );
}
