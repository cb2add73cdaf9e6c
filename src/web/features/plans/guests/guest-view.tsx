import { useReducer } from 'react';
import { useTranslation } from 'react-i18next';
import { navigate } from 'wouter/use-browser-location';
import type { Plan } from '#contract/plans/shapes.ts';
import { entryPath } from '#web/features/accounts/login-link.ts';
import { ZoneHint } from '#web/features/availability/zone-hint.tsx';
import { send, urlOf } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { ConfirmButton } from '#web/ui/confirm.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Page } from '#web/ui/page.tsx';
import { Section } from '#web/ui/section.tsx';
import { AddToCalendar } from '../add-to-calendar.tsx';
import { BringSection } from '../bring-section.tsx';
import { guestCalls, usePlanAction } from '../calls.ts';
import { ParticipantList } from '../participant-list.tsx';
import { PlanFacts } from '../plan-facts.tsx';
import { PollOptions } from '../polls/poll-options.tsx';
import { PollTerms } from '../polls/poll-terms.tsx';
import { LIGHT, pathOfPlan } from '../queries.ts';
import { meIn, useIsOpen } from '../standing.ts';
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

export function GuestView({ plan, token, date, isSignedIn }: GuestViewProps) {
  const { t } = useTranslation();
  const isOpen = useIsOpen(plan);
  const [erasures, startAfresh] = useReducer((count) => count + 1, 0);
  const isPoll = plan.state === 'polling';
  const isOn = plan.state !== 'cancelled';
  const canAnswer = isOpen && !isSignedIn;
  const hasAnswered = meIn(plan) !== undefined;
  const subtitle = (
    <>
      {t(isPoll ? 'guests.asks' : 'guests.invites', { host: plan.hostName })} · <ZoneHint />
    </>
  );
  return (
    <Page title={plan.title} subtitle={subtitle}>
      {(plan.occurrences.length > 0 || plan.location || plan.description) && (
        <Section>
          <PlanFacts plan={plan} date={date} />
        </Section>
      )}
      {(isPoll || !isOn) && <PollTerms plan={plan} />}
      {plan.state === 'confirmed' && !isOpen && <Notice tone="warning">{t('polls.closed')}</Notice>}
      {isSignedIn && isOn && <JoinOffer token={token} />}
      {canAnswer && <GuestAnswer key={erasures} plan={plan} date={date} />}
      {isPoll && !canAnswer && (
        <Section title={t('polls.options')}>
          <PollOptions plan={plan} />
        </Section>
      )}
      <AddToCalendar plan={plan} date={date} icsUrl={urlOf('/api/guest/:token/calendar.ics', { params: { token } })} />
      {isOn && !isSignedIn && plan.items.length > 0 && <BringSection plan={plan} />}
      {plan.state === 'confirmed' && (
        <Section title={t('events.people')}>
          <ParticipantList plan={plan} date={date} />
        </Section>
      )}
      {!isSignedIn && <SignUpOffer plan={plan} hasAnswered={hasAnswered} />}
      {hasAnswered && !isSignedIn && <EraseAnswer planId={plan.id} token={token} date={date} onErased={startAfresh} />}
    </Page>
  );
}
