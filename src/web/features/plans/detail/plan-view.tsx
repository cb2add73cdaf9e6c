import { useQuery } from '@tanstack/react-query';
import { MessageCircle } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { navigate } from 'wouter/use-browser-location';
import type { Plan, PlanOccurrence } from '#contract/plans/shapes.ts';
import { instanceQuery } from '#web/features/accounts/instance.ts';
import { useReadOnOpening } from '#web/features/notifications/use-read-on-opening.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { lazyPart } from '#web/lib/lazy-part.tsx';
import { useNow } from '#web/lib/use-now.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { MemberCalendarRow } from '../add-to-calendar/member-row.tsx';
import { GridPanel } from '../grid/parts.tsx';
import { useGuestList } from '../guest-list/use-guest-list.tsx';
import { BringSection } from '../invitation/bring-section.tsx';
import { Invitation } from '../invitation/invitation.tsx';
import { PlanShareWays, ShareButton } from '../invitation/share-button.tsx';
import { MyAnswer } from '../my-answer.tsx';
import { AskWhere } from '../place/ask-where.tsx';
import { PlacePoll } from '../place/parts.tsx';
import { HideSwitch } from '../polls/hide-switch.tsx';
import { PollPanel } from '../polls/poll-panel.tsx';
import { RemindEveryone } from '../polls/unanswered.tsx';
import { pathOfPlan } from '../queries.ts';
import { isOver } from '../standing.ts';
import { TellCard } from '../telling/tell-card.tsx';
import { isAhead } from '../when.ts';
import { useByline } from './co-hosts.tsx';
import { DateActions } from './date-actions.tsx';
import { DatesSection } from './dates-section.tsx';
import { DoItAgain } from './do-it-again.tsx';
import { GuestLinkButton, GuestLinkWays } from './guest-link.tsx';
import { InviteButton } from './manage-people.tsx';
import { PlanMenu } from './plan-menu.tsx';
import { ClashNotice, ClockShiftNotice, DateAskedNotice } from './plan-notices.tsx';

const PlanPhotos = lazyPart(() => import('./plan-photos.tsx'), { texts: ['chat', 'chat-photos'] });

function ChatButton({ plan: { id } }: { plan: Plan }) {
  const { t } = useTranslation();
  const open = useAction({
    savesNothing: true,
    run: () => send('POST /api/events/:id/chat', { params: { id } }),
    onSuccess: ({ conversationId }) => navigate(`/messages/chat/${conversationId}`),
  });
  return (
    <Button icon={MessageCircle} className="grow" isBusy={open.isPending} onClick={() => open.mutate()}>
      {t('events.chat')}
    </Button>
  );
}

type DateProps = { plan: Plan; chosen?: PlanOccurrence };

function Notices({ plan, chosen }: DateProps) {
  const { t } = useTranslation();
  return (
    <>
      {!chosen && <DateAskedNotice plan={plan} />}
      <ClashNotice plan={plan} />
      <ClockShiftNotice plan={plan} />
      {chosen && (
        <Notice
          tone={chosen.isSkipped ? 'warning' : 'info'}
          action={<ButtonLink href={pathOfPlan(plan.id)}>{t('series.whole')}</ButtonLink>}
        >
          {t(chosen.isSkipped ? 'series.is_skipped' : 'series.one_date')}
        </Notice>
      )}
    </>
  );
}

function Answer({ plan, chosen }: DateProps) {
  const now = useNow();
  if (plan.state === 'polling')
    return plan.grid ? <GridPanel key={plan.id} plan={plan} grid={plan.grid} /> : <PollPanel plan={plan} />;
  if (plan.state === 'cancelled' || isOver(plan, now)) return <DoItAgain plan={plan} />;
  if (chosen && !isAhead(chosen, now)) return null;
  return (
    <>
      {!chosen?.isSkipped && <MyAnswer plan={plan} date={chosen?.date} />}
      {chosen && plan.isHost && <DateActions plan={plan} occurrence={chosen} />}
    </>
  );
}

/** A plan has photos from the moment that it begins. */
function Photos({ plan, chosen }: DateProps) {
  const now = useNow();
  const begun = plan.occurrences.filter(({ isSkipped, start }) => !isSkipped && Date.parse(start) <= now);
  const shown = chosen ? begun.find(({ date }) => date === chosen.date) : begun.at(-1);
  if (plan.state !== 'confirmed' || !shown) return null;
  return <PlanPhotos planId={plan.id} date={chosen?.date} takesMore={shown === begun.at(-1)} />;
}

function Share({ plan, hasGuestLink }: { plan: Plan; hasGuestLink: boolean }) {
  const { t } = useTranslation();
  return (
    <ShareButton hint={t(hasGuestLink ? 'events.guest_link_hint' : 'events.own_link_hint')}>
      {hasGuestLink ? <GuestLinkWays plan={plan} /> : <PlanShareWays plan={plan} label={t('events.own_link')} />}
    </ShareButton>
  );
}

export function PlanView({ plan, date }: { plan: Plan; date?: string }) {
  const chosen = plan.isRecurring ? plan.occurrences.find((one) => one.date === date) : undefined;
  const guestList = useGuestList(plan, chosen?.date);
  const isOn = plan.state !== 'cancelled';
  const isPast = isOver(plan, useNow());
  const canManage = plan.isHost && isOn;
  const hasGuestLink = Boolean(useQuery(instanceQuery).data?.hasGuestLinks) && canManage;
  const byline = useByline(plan);
  useReadOnOpening(pathOfPlan(plan.id, chosen?.date));
  return (
    <Invitation
      plan={plan}
      date={chosen?.date}
      isInApp
      byline={byline}
      actions={
        <>
          <Share plan={plan} hasGuestLink={hasGuestLink} />
          <PlanMenu plan={plan} />
        </>
      }
      notices={<Notices plan={plan} chosen={chosen} />}
      answer={
        <>
          <TellCard plan={plan} />
          <Answer plan={plan} chosen={chosen} />
          {isPast && <Photos plan={plan} chosen={chosen} />}
        </>
      }
      placeAction={<AskWhere plan={plan} />}
      placePoll={<PlacePoll plan={plan} />}
      company={<ChatButton plan={plan} />}
      actionFor={canManage ? guestList.actionFor : undefined}
      listActions={
        canManage && (
          <>
            {guestList.listActions}
            <RemindEveryone plan={plan} />
          </>
        )
      }
      calendar={
        plan.state === 'confirmed' && !isPast && <MemberCalendarRow key={plan.id} plan={plan} date={chosen?.date} />
      }
      extras={
        <>
          {canManage && <InviteButton plan={plan} />}
          {hasGuestLink && !isPast && <GuestLinkButton plan={plan} />}
        </>
      }
    >
      {!isPast && <Photos plan={plan} chosen={chosen} />}
      {isOn && plan.isRecurring && <DatesSection plan={plan} date={chosen?.date} />}
      <HideSwitch plan={plan} />
      {isOn && (!isPast || plan.items.length > 0) && <BringSection plan={plan} />}
      {canManage && guestList.sheet}
    </Invitation>
  );
}
