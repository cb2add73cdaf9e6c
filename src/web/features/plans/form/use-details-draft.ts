import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'wouter';
import type { Plan } from '#contract/plans/shapes.ts';
import { formatInstant } from '#core/time/instant.ts';
import { addDays } from '#core/time/plain-date.ts';
import { describeTime } from '#web/features/finder/time-heading.tsx';
import { parseEnds } from '#web/lib/api/instants.ts';
import { placeOf } from '#web/lib/i18n/formats.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useEdit } from '#web/lib/use-edit.ts';
import { useToday } from '#web/lib/use-now.ts';
import { useDateParam } from '#web/lib/use-search-param.ts';
import { draftOfGrid, gridInputOf } from '../polls/asking/grid-draft.ts';
import { readWallInput, toWallInput } from '../polls/wall-input.ts';
import { draftAgain, draftOfInterval, draftOfPlan, draftOn, type TimingDraft, timingInputOf } from './timing-draft.ts';
import { useCoverPhoto } from './use-cover-photo.ts';
import { useInvitees } from './use-invitees.ts';
import type { Start } from './use-start.ts';

/** The plan that is edited, or what a new one starts from. */
export type Origin = { plan: Plan; start?: never } | { plan?: never; start: Start };

function useFirstTiming(plan?: Plan, earlier?: Plan): TimingDraft {
  const { zone } = useFormats();
  const [params] = useSearchParams();
  const tomorrow = addDays(useToday(), 1);
  const date = useDateParam('date') ?? tomorrow;
  if (plan) return draftOfPlan(plan);
  if (earlier) return draftAgain(draftOfPlan(earlier), tomorrow);
  const [start, end] = [Date.parse(params.get('start') ?? ''), Date.parse(params.get('end') ?? '')];
  return start < end ? draftOfInterval(zone, { start, end }) : draftOn(date);
}

function storedOf(plan: Plan) {
  const { startDate, endDate, startTime, endTime, timeSlots, isRecurring, daysOfWeek } = plan;
  const timing = { startDate, endDate, startTime, endTime, timeSlots, isRecurring, daysOfWeek };
  const grid = plan.grid && gridInputOf(draftOfGrid(plan.grid));
  return { ...plan, timing, grid, emoji: plan.chosenEmoji, cover: plan.chosenCover };
}

/** The fields that a plan passes on when it is done again. */
const lastingFieldsOf = (plan: Plan | undefined, params: URLSearchParams) => ({
  title: plan?.title ?? params.get('title') ?? '',
  emoji: plan?.chosenEmoji ?? null,
  cover: plan?.chosenCover ?? null,
  location: plan?.location ?? '',
  description: plan?.description ?? '',
  capacity: plan ? `${plan.capacity ?? ''}` : (params.get('places')?.match(/^\d+$/)?.[0] ?? ''),
  maxPlusOnes: `${plan?.maxPlusOnes ?? 0}`,
});

/** A plan or a poll as typed. It starts from the plan being edited, or from one that is done again, or from the address. */
export function useDetailsDraft({ plan, start }: Origin) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { zone } = formats;
  const [params] = useSearchParams();
  const model = plan ?? start?.earlier;
  const { inviteeIds, invite } = useInvitees(start);
  const photo = useCoverPhoto(plan?.photoUrl, start?.earlier?.photoUrl);
  const shown = {
    ...lastingFieldsOf(model, params),
    deadline: plan?.deadline ? toWallInput(zone, Date.parse(plan.deadline)) : '',
    quorum: `${plan?.quorum ?? ''}`,
    hidesAnswers: model?.hidesAnswers ?? false,
    grid: draftOfGrid(plan?.grid ?? (model?.grid && { ...model.grid, dates: [] })),
    items: (start?.earlier?.items.map(({ name }) => name) ?? params.getAll('item')).join('\n'),
    inviteeIds,
    timing: useFirstTiming(plan, start?.earlier),
    timeZone: model?.timeZone ?? formats.timeZone,
  };
  const readDeadline = (text: string) => (text ? readWallInput(zone, text) : null);
  function toBody(draft: typeof shown) {
    const deadline = readDeadline(draft.deadline);
    return {
      ...draft,
      capacity: draft.capacity ? Number(draft.capacity) : null,
      quorum: draft.quorum ? Number(draft.quorum) : null,
      maxPlusOnes: Number(draft.maxPlusOnes),
      deadline: typeof deadline === 'number' ? formatInstant(deadline) : null,
      items: draft.items.split('\n').filter((item) => item.trim()),
      grid: gridInputOf(draft.grid),
      timing: timingInputOf(draft.timing),
    };
  }
  function describe(field: string): string | undefined {
    const first = plan?.occurrences[0];
    if (field === 'timeZone') return `${t('event_form.zone')} · ${placeOf(shown.timeZone)}`;
    if (field === 'timing' && first) return `${t('event_form.when')} · ${describeTime(formats, parseEnds(first))}`;
    if (field === 'grid')
      return `${t('event_form.when')} · ${formats.list(shown.grid.dates.map((date) => formats.date(date, 'dayMonth')))}`;
    if (field === 'emoji') return `${t('look.emoji')} · ${plan?.emoji}`;
    if (field === 'cover' && plan) return `${t('look.cover')} · ${t(`look.covers.${plan.cover}`)}`;
  }
  const edit = useEdit(shown, { toBody, stored: plan && storedOf(plan), describe });
  const [deadlineError, setDeadlineError] = useState<string>();
  const { timing, quorum, grid, hidesAnswers, ...details } = edit.body;
  return {
    ...edit,
    photo,
    invite,
    deadlineError,
    /** Call it before sending. It is false while the photo is on its way, or if the deadline is not a real time. */
    isReady() {
      const deadline = readDeadline(edit.draft.deadline);
      setDeadlineError(typeof deadline === 'string' ? t(`polls.problem.${deadline}`) : undefined);
      return typeof deadline !== 'string' && !photo.isUploading;
    },
    /** What the bodies that create a plan and a poll have in common. */
    newPlan: {
      ...details,
      photoId: photo.id,
      ideaId: params.get('idea') || undefined,
      conversationId: start?.conversationId,
    },
  };
}

export type DetailsDraft = ReturnType<typeof useDetailsDraft>;
