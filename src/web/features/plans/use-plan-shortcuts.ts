import { useQuery } from '@tanstack/react-query';
import { CalendarCheck, CalendarPlus, CalendarSearch, MapPin } from 'lucide-react';
import { useCallback, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { Conversation } from '#contract/chat/conversations.ts';
import type { PlanSummary } from '#contract/plans/shapes.ts';
import type { Shortcut } from '#web/features/chat/pins/shortcut.ts';
import { conversationsQuery } from '#web/features/groups/queries.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { missedPlansQuery, pathOfPlan, plansQuery } from './queries.ts';
import { isPastDeadline, isToCome, needsMyAnswer, soonestFirst } from './standing.ts';
import { describeWhen, occurrenceOf } from './when.ts';

/** The plans of the open group that were posted before I came. Each leads to my arrival, where I can join it. */
function useMissedShortcuts(openId: string | undefined): Shortcut[] {
  const { t } = useTranslation();
  const { kind, id = '', joinedAfter = 0 } = useQuery(conversationsQuery).data?.find(({ id }) => id === openId) ?? {};
  const missed = useQuery({ ...missedPlansQuery(id), enabled: kind === 'group' && joinedAfter > 0 }).data;
  return useMemo(() => {
    const shared = { kind: 'plan', icon: CalendarPlus, caption: t('pins.to_join'), seq: joinedAfter + 1 } as const;
    return missed?.map(({ id, title }) => ({ ...shared, key: id, title })) ?? [];
  }, [missed, joinedAfter, t]);
}

/**
 * Gives a conversation's plans that are still to come, soonest first, and their polls that still take votes.
 * `openId` is the conversation on screen, if its address holds its id.
 */
export function usePlanShortcuts(openId: string | undefined) {
  const { t } = useTranslation();
  const formats = useFormats();
  const now = useNow();
  const plans = useQuery(plansQuery).data;
  const missed = useMissedShortcuts(openId);
  return useCallback(
    ({ id, eventId }: Conversation): Shortcut[] => {
      const isOpen = (plan: PlanSummary) =>
        plan.state === 'polling' ? !isPastDeadline(plan, now) : plan.state === 'confirmed' && isToCome(plan, now);
      const ours = plans?.filter((plan) => (plan.conversationId === id || plan.id === eventId) && isOpen(plan));
      const joined = soonestFirst(ours ?? [], now).flatMap((plan): Shortcut[] => {
        const shared = {
          key: plan.id,
          title: plan.title,
          href: pathOfPlan(plan.id),
          awaitsMe: needsMyAnswer(plan, now),
        };
        const asking = {
          key: `place ${plan.id}`,
          icon: MapPin,
          caption: t('place_poll.title'),
          awaitsMe: plan.awaitsMyPlaceVote,
        };
        const place: Shortcut[] = plan.isChoosingPlace ? [{ ...shared, ...asking, kind: 'poll' }] : [];
        const next = occurrenceOf(plan, now);
        if (!next) return [{ ...shared, kind: 'poll', icon: CalendarSearch, caption: t('pins.date_poll') }, ...place];
        const { day, time } = describeWhen(next, plan.timeZone, formats, 'short');
        return [
          { ...shared, kind: 'plan', icon: CalendarCheck, caption: next.isAllDay ? day : `${day}, ${time}` },
          ...place,
        ];
      });
      // The two lists are fetched apart, so a plan that I have just joined may be in both for a moment.
      return [...joined, ...missed.filter(({ key }) => !joined.some((one) => one.key === key))];
    },
    [plans, missed, now, formats, t],
  );
}
