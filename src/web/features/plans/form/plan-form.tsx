import { useTranslation } from 'react-i18next';
import { navigate } from 'wouter/use-browser-location';
import type { Plan } from '#contract/plans/shapes.ts';
import { asSeries, isSameRhythm } from '#core/plans/rhythm.ts';
import { isSmallMove } from '#core/plans/small-move.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import type { Instant } from '#core/time/instant.ts';
import { Conflicts } from '#web/features/finder/conflicts.tsx';
import { send } from '#web/lib/api/client.ts';
import { useClientId } from '#web/lib/api/use-client-id.ts';
import { placeOf } from '#web/lib/i18n/formats.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { lazyPart } from '#web/lib/lazy-part.tsx';
import { useNow } from '#web/lib/use-now.ts';
import { Form, SubmitButton, useScrollToError } from '#web/ui/form.tsx';
import { Skeleton } from '#web/ui/loading.tsx';
import { ZoneField } from '#web/ui/zone-field.tsx';
import { PlanConflicts } from '../all-participants.tsx';
import { createEvenWithoutIdea, type ReplyQuery, usePlanAction } from '../calls.ts';
import { pathOfPlan } from '../queries.ts';
import { CapacityField, DETAILS_FIELDS, Invitees, OptionalFields } from './details-fields.tsx';
import { FormLayout } from './form-layout.tsx';
import { useKeepAnswers } from './keep-answers.tsx';
import { draftOfPlan, meetingsOf, timingOfDraft } from './timing-draft.ts';
import { shownTimingFields, TimingFields } from './timing-fields.tsx';
import { type DetailsDraft, type Origin, useDetailsDraft } from './use-details-draft.ts';
import type { Start } from './use-start.ts';

const GridEditor = lazyPart(() => import('../polls/asking/grid-editor.tsx'), {
  texts: ['plans-asking', 'plans-polls', 'plans-pages', 'finder'],
  fallback: <Skeleton className="h-156" />,
});

const invitedBy = ({ candidates }: Start, chosenIds: string[]) =>
  candidates.filter(({ id }) => chosenIds.includes(id)).map((person) => ({ person }));

const isRetimed = (form: DetailsDraft) => form.isEdited('timing') || form.isEdited('timeZone');

const hasBegun = ({ isRecurring, occurrences }: Plan, now: Instant) =>
  isRecurring && occurrences.some(({ start }) => Date.parse(start) <= now);

/** A series that only gets longer or shorter does not move, and nobody is asked again. */
function isMoved(plan: Plan, form: DetailsDraft, now: Instant): boolean {
  const typed = isRetimed(form) && timingOfDraft(form.draft.timing);
  if (!typed) return false;
  const after = { timing: hasBegun(plan, now) ? asSeries(typed) : typed, timeZone: form.draft.timeZone };
  return !isSameRhythm({ timing: timingOfDraft(draftOfPlan(plan)), timeZone: plan.timeZone }, after);
}

function isSmallEdit(plan: Plan, { draft: { timing, timeZone } }: DetailsDraft, now: Instant): boolean {
  const before = meetingsOf(draftOfPlan(plan), ianaZone(plan.timeZone), now);
  return plan.isRecurring === timing.isRecurring && isSmallMove(before, meetingsOf(timing, ianaZone(timeZone), now));
}

function When({ form, error, plan, start }: Origin & { form: DetailsDraft; error: unknown }) {
  const { t } = useTranslation();
  const { timing, timeZone, inviteeIds } = form.draft;
  const now = useNow();
  const dates = meetingsOf(timing, ianaZone(timeZone), now);
  const isElsewhere = timeZone !== useFormats().timeZone;
  return (
    <fieldset aria-label={t('event_form.when')} className="flex flex-col gap-3">
      <TimingFields draft={timing} onChange={(timing) => form.change({ timing })} error={error} canRepeat />
      {isElsewhere && <p className="text-sm text-subtle">{t('event_form.in_zone', { place: placeOf(timeZone) })}</p>}
      {plan && hasBegun(plan, now) && <p className="text-sm text-subtle">{t('event_form.from_now_on')}</p>}
      {start && <Conflicts invited={invitedBy(start, inviteeIds)} dates={dates} />}
      {plan && isRetimed(form) && <PlanConflicts plan={plan} moved={plan.occurrences} dates={dates} />}
    </fieldset>
  );
}

type Write = (query: ReplyQuery) => Promise<Plan>;

/** Creates a plan with a date, or edits `plan`, which may be a poll. */
export function PlanForm(origin: Origin) {
  const { plan, start } = origin;
  const { t } = useTranslation();
  const form = useDetailsDraft(origin);
  const { stamp } = useClientId();
  const now = useNow();
  const moved = plan && isMoved(plan, form, now) ? plan : undefined;
  const { keepAnswers, keepSwitch } = useKeepAnswers(moved, moved !== undefined && isSmallEdit(moved, form, now));
  const save = usePlanAction(plan?.id, (write: Write, query) => write(query), {
    failure: false,
    onSuccess: ({ id }) => navigate(pathOfPlan(id), { replace: true }),
  });
  function prepareCreate(): Write {
    const body = stamp({ ...form.newPlan, ...form.body.timing });
    return (query) => createEvenWithoutIdea(body, (body) => send('POST /api/events', { query, body }));
  }
  // An edit sends only what changed, so a start or a deadline that has since passed is not judged again.
  function prepareEdit({ id }: Plan): Write {
    const body = { ...form.submit(), photoId: form.photo.change, keepAnswers };
    return (query) => send('PUT /api/events/:id', { params: { id }, query, body });
  }
  const isPoll = plan?.state === 'polling';
  const { error } = save;
  useScrollToError(error);
  return (
    <Form
      onSubmit={() => form.isReady() && save.mutate(plan ? prepareEdit(plan) : prepareCreate())}
      conflict={form.conflict}
      error={error}
      fields={[...DETAILS_FIELDS, 'grid', ...shownTimingFields(form.draft.timing)]}
    >
      <FormLayout
        form={form}
        error={error}
        titleLabel={t('event_form.title')}
        when={
          isPoll ? (
            plan.grid && <GridEditor {...{ plan, form, error }} />
          ) : (
            <When {...origin} form={form} error={error} />
          )
        }
      >
        {start && (
          <Invitees
            form={form}
            start={start}
            title={t('event_form.who')}
            hint={start.conversationId && t('event_form.posted_in_chat')}
          />
        )}
        <CapacityField form={form} error={error} />
        <OptionalFields form={form} error={error} isNew={!plan} isPoll={isPoll}>
          {!isPoll && (
            <ZoneField
              label={t('event_form.zone')}
              value={form.draft.timeZone}
              onChange={(timeZone) => form.change({ timeZone })}
            />
          )}
        </OptionalFields>
        {keepSwitch}
        <SubmitButton size="large" isBusy={save.isPending || form.photo.isUploading}>
          {t(plan ? 'common.save' : 'event_form.create')}
        </SubmitButton>
      </FormLayout>
    </Form>
  );
}
