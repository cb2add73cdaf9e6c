import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'wouter';
import type { Plan } from '#contract/plans/shapes.ts';
import { formatInstant } from '#core/time/instant.ts';
import type { WallTime } from '#core/time/plain-date.ts';
import { addDays } from '#core/time/plain-date.ts';
import { toInstant } from '#core/time/zone.ts';
import { describeTime } from '#web/features/finder/time-heading.tsx';
import { parseEnds } from '#web/lib/api/instants.ts';
import { placeOf } from '#web/lib/i18n/formats.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useEdit } from '#web/lib/use-edit.ts';
import { useToday } from '#web/lib/use-now.ts';
import { useDateParam } from '#web/lib/use-search-param.ts';
import { toWallInput } from '../polls/wall-input.ts';
import { draftOfInterval, draftOfPlan, draftOn, type TimingDraft, timingInputOf } from './timing-draft.ts';

function useFirstTiming(plan: Plan | undefined): TimingDraft {
  const { zone } = useFormats();
  const [params] = useSearchParams();
  const tomorrow = addDays(useToday(), 1);
  const date = useDateParam('date') ?? tomorrow;
  if (plan) return draftOfPlan(plan);
  const [start, end] = [Date.parse(params.get('start') ?? ''), Date.parse(params.get('end') ?? '')];
  return start < end ? draftOfInterval(zone, { start, end }) : draftOn(date);
}

function storedOf(plan: Plan) {
  const { startDate, endDate, startTime, endTime, timeSlots, isRecurring, daysOfWeek } = plan;
  return { ...plan, timing: { startDate, endDate, startTime, endTime, timeSlots, isRecurring, daysOfWeek } };
}

/** A plan as typed. It starts from the plan being edited, or else from the address. */
export function useDetailsDraft(plan?: Plan) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { zone } = formats;
  const [params] = useSearchParams();
  const shown = {
    title: plan?.title ?? params.get('title') ?? '',
    location: plan?.location ?? '',
    description: plan?.description ?? '',
    capacity: `${plan?.capacity ?? ''}`,
    maxPlusOnes: `${plan?.maxPlusOnes ?? 0}`,
    deadline: plan?.deadline ? toWallInput(zone, Date.parse(plan.deadline)) : '',
    items: params.getAll('item').join('\n'),
    inviteeIds: params.get('with')?.split(',').filter(Boolean) ?? [],
    timing: useFirstTiming(plan),
    timeZone: plan?.timeZone ?? formats.timeZone,
  };
  function toBody(draft: typeof shown) {
    const deadline = Date.parse(`${draft.deadline}Z`) as WallTime;
    return {
      ...draft,
      capacity: draft.capacity ? Number(draft.capacity) : null,
      maxPlusOnes: Number(draft.maxPlusOnes),
      deadline: Number.isNaN(deadline) ? null : formatInstant(toInstant(zone, deadline)),
      items: draft.items.split('\n').filter((item) => item.trim()),
      timing: timingInputOf(draft.timing),
    };
  }
  function describe(field: string): string | undefined {
    const first = plan?.occurrences[0];
    if (field === 'timeZone') return `${t('event_form.zone')} · ${placeOf(shown.timeZone)}`;
    if (field === 'timing' && first) return `${t('event_form.when')} · ${describeTime(formats, parseEnds(first))}`;
  }
  const edit = useEdit(shown, { toBody, stored: plan && storedOf(plan), describe });
  const conversationId = params.get('conversation') ?? undefined;
  const { timing, inviteeIds, ...details } = edit.body;
  return {
    ...edit,
    conversationId,
    /** The body of a create. */
    newPlan: {
      ...details,
      ...timing,
      ideaId: params.get('idea') ?? undefined,
      conversationId,
      inviteeIds: conversationId && inviteeIds.length === 0 ? undefined : inviteeIds,
    },
  };
}

export type DetailsDraft = ReturnType<typeof useDetailsDraft>;
