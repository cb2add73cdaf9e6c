import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useReducer } from 'react';
import { useTranslation } from 'react-i18next';
import { Redirect } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import type { Plan } from '#contract/plans/shapes.ts';
import { entryPath } from '#web/features/accounts/login-link.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { storage } from '#web/lib/storage.ts';
import { useNow } from '#web/lib/use-now.ts';
import { setSearchParams } from '#web/lib/use-search-param.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { ConfirmButton } from '#web/ui/confirm.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Rows } from '#web/ui/rows.tsx';
import { Section } from '#web/ui/section.tsx';
import { GuestCalendarRow } from '../add-to-calendar/guest-row.tsx';
import { guestCalls, usePlanAction } from '../calls.ts';
import { GuestGrid } from '../grid/parts.tsx';
import { WaysToHear } from '../hearing/ways-to-hear.tsx';
import { BringSection } from '../invitation/bring-section.tsx';
import { Invitation } from '../invitation/invitation.tsx';
import { PlanShareWays, ShareButton } from '../invitation/share-button.tsx';
import { PlacePoll } from '../place/parts.tsx';
import { PollResults } from '../polls/poll-results.tsx';
import { PollTerms } from '../polls/poll-terms.tsx';
import { LIGHT, pathOfPlan, planQuery } from '../queries.ts';
import { isOff, isOver, isToCome, meIn, useIsOpen } from '../standing.ts';
import { occurrenceOf } from '../when.ts';
import { ChangedDates } from './changed-dates.tsx';
import { GuestAnswer } from './guest-answer.tsx';
import { GuestArrival, MemberArrival } from './link-arrival.tsx';
import { PersonalLinkButton } from './personal-link.tsx';
import type { LinkSecret } from './use-link-secret.ts';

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

/** Hosts post the guest link in their group's thread, so members open it too. They go straight to the plan's own page. */
function ToOwnPage({ plan: { id }, date }: { plan: Plan; date?: string }) {
  // Only a participant can read that page. The device's copy of it may date from before they left.
  const { isSuccess, isFetching } = useQuery(planQuery(id, { date }));
  return isSuccess && !isFetching && <Redirect to={pathOfPlan(id, date)} replace />;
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
  const onSuccess = () => {
    storage.remove('guestName');
    onErased();
  };
  const erase = usePlanAction(planId, guestCalls(token, date).withdraw, { onSuccess });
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

type GuestViewProps = { plan: Plan; token: string; date?: string; isSignedIn: boolean; link: LinkSecret };

/** Says why there is nothing to answer. From one date of a series, it leads to the dates that remain. */
function OffNotice({ plan, date }: GuestViewProps) {
  const { t } = useTranslation();
  const now = useNow();
  const hasOthers = isToCome(plan, now);
  const isCalledOff = occurrenceOf(plan, now, date)?.isSkipped && !isOver(plan, now);
  const others = <Button onClick={() => setSearchParams({ date: undefined })}>{t('guests.other_dates')}</Button>;
  return (
    <Notice tone={isCalledOff ? 'warning' : 'info'} action={hasOthers && others}>
      {t(isCalledOff ? 'guests.date_off' : hasOthers ? 'guests.date_over' : 'guests.over')}
    </Notice>
  );
}

interface PollAnswerProps {
  plan: Plan;
  canAnswer: boolean;
  isSignedIn: boolean;
  /** The offer to join for someone who is signed in, and otherwise the form that votes on dates. */
  way: ReactNode;
  hearing: ReactNode;
}

function PollAnswer({ plan, canAnswer, isSignedIn, way, hearing }: PollAnswerProps) {
  if (plan.grid)
    return (
      <>
        {isSignedIn && way}
        <GuestGrid plan={plan} grid={plan.grid} canAnswer={canAnswer} isInApp={isSignedIn} />
        {hearing}
      </>
    );
  return (
    <div className="flex flex-col gap-5">
      {!canAnswer && <PollTerms plan={plan} />}
      {way}
      {!canAnswer && <PollResults plan={plan} />}
      {hearing}
    </div>
  );
}

function Answer(props: GuestViewProps) {
  const { plan, token, date, isSignedIn } = props;
  const { t } = useTranslation();
  const isOpen = useIsOpen(plan);
  const now = useNow();
  if (plan.state === 'cancelled') return null;
  if (isOff(plan, now, date)) return <OffNotice {...props} />;
  // After the deadline, a guest who is in the plan can still drop out.
  const canAnswer = !isSignedIn && (isOpen || (plan.state === 'confirmed' && meIn(plan) !== undefined));
  const way = isSignedIn ? <JoinOffer token={token} /> : canAnswer && <GuestAnswer plan={plan} date={date} />;
  const hearing = !isSignedIn && <WaysToHear plan={plan} token={token} date={date} />;
  if (plan.state === 'polling') return <PollAnswer {...{ plan, canAnswer, isSignedIn, way, hearing }} />;
  return (
    <>
      {plan.isRecurring && !date && <ChangedDates plan={plan} />}
      {!isOpen && !canAnswer && <Notice>{t('events.deadline_passed')}</Notice>}
      {way}
      {hearing}
    </>
  );
}

export function GuestView(props: GuestViewProps) {
  const { plan, token, date, isSignedIn, link } = props;
  const { t } = useTranslation();
  // What was typed and tapped is dropped when the browser stops being that guest.
  const [starts, startAfresh] = useReducer((count) => count + 1, 0);
  const hasAnswered = meIn(plan) !== undefined;
  const now = useNow();
  // An old link may name a date that the plan no longer has.
  const isDateGone = date !== undefined && !plan.occurrences.some((one) => one.date === date);
  useEffect(() => {
    if (isDateGone) setSearchParams({ date: undefined });
  }, [isDateGone]);
  const mayStillAnswer = useIsOpen(plan) && !isOff(plan, now, date);
  const Arrival = isSignedIn ? MemberArrival : GuestArrival;
  function finishArrival(): void {
    link.forget();
    startAfresh();
  }
  // A guest who has answered finds this row among the ways to hear.
  const hasWaysToHear = hasAnswered && !isSignedIn && !isOff(plan, now, date) && !isOver(plan, now);
  const calendar = plan.state === 'confirmed' && !isOver(plan, now) && !hasWaysToHear && (
    <Rows>
      <GuestCalendarRow key="calendar" plan={plan} token={token} date={date} />
    </Rows>
  );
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
      answer={
        <>
          {link.secret && <Arrival key={link.secret} {...props} secret={link.secret} onDone={finishArrival} />}
          {isSignedIn && !link.secret && <ToOwnPage plan={plan} date={date} />}
          <Answer key={starts} {...props} />
        </>
      }
      placePoll={<PlacePoll plan={plan} isReadOnly={isSignedIn || !(hasAnswered || mayStillAnswer)} />}
      calendar={calendar}
      extras={!isSignedIn && <PersonalLinkButton plan={plan} token={token} date={date} />}
    >
      {plan.state !== 'cancelled' && !isSignedIn && plan.items.length > 0 && <BringSection plan={plan} />}
      {!isSignedIn && <SignUpOffer plan={plan} hasAnswered={hasAnswered} />}
      {hasAnswered && !isSignedIn && <EraseAnswer planId={plan.id} token={token} date={date} onErased={startAfresh} />}
    </Invitation>
  );
}
