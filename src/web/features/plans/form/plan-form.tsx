import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { navigate } from 'wouter/use-browser-location';
import type { Plan } from '#contract/plans/shapes.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import { Conflicts } from '#web/features/finder/conflicts.tsx';
import { friendsQuery } from '#web/features/friends/queries.ts';
import { conversationQuery } from '#web/features/groups/queries.ts';
import { send } from '#web/lib/api/client.ts';
import { useClientId } from '#web/lib/api/use-client-id.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Form, SubmitButton, useScrollToError } from '#web/ui/form.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/section.tsx';
import { ZoneField } from '#web/ui/zone-field.tsx';
import { PlanConflicts } from '../all-participants.tsx';
import { type ReplyQuery, usePlanAction } from '../calls.ts';
import { pathOfPlan } from '../queries.ts';
import { CapacityField, DETAILS_FIELDS, InvitationFields, OptionalFields, WhatFields } from './details-fields.tsx';
import { meetingsOf } from './timing-draft.ts';
import { shownTimingFields, TimingFields } from './timing-fields.tsx';
import { type DetailsDraft, useDetailsDraft } from './use-details-draft.ts';

/** Whom a new plan would invite: those who are chosen, or else every member of its conversation. */
function useInvited({ conversationId, newPlan: { inviteeIds } }: DetailsDraft) {
  const friends = useQuery(friendsQuery).data ?? [];
  const conversation = useQuery({ ...conversationQuery(conversationId ?? ''), enabled: conversationId !== undefined });
  const members = conversation.data?.members ?? [];
  const known = new Map([...members, ...friends].map((person) => [person.id, person]));
  const people = inviteeIds?.flatMap((id) => known.get(id) ?? []) ?? members;
  return people.map((person) => ({ person }));
}

type Write = (query: ReplyQuery) => Promise<Plan>;

/** Creates a plan with a date, or edits `plan`. */
export function PlanForm({ plan }: { plan?: Plan }) {
  const { t } = useTranslation();
  const form = useDetailsDraft(plan);
  const { timing: draft, timeZone } = form.draft;
  const { stamp } = useClientId();
  const save = usePlanAction(plan?.id, (write: Write, query) => write(query), {
    failure: false,
    onSuccess: ({ id }) => navigate(pathOfPlan(id), { replace: true }),
  });
  function prepareCreate(): Write {
    const body = stamp(form.newPlan);
    return (query) => send('POST /api/events', { query, body });
  }
  // An edit sends only what changed, so a start or a deadline that has since passed is not judged again.
  function prepareEdit({ id }: Plan): Write {
    const body = form.submit();
    return (query) => send('PUT /api/events/:id', { params: { id }, query, body });
  }
  const invited = useInvited(form);
  const isTimeSet = !plan || form.isEdited('timing') || form.isEdited('timeZone');
  const dates = meetingsOf(draft, ianaZone(timeZone), useNow());
  const { error } = save;
  useScrollToError(error);
  return (
    <div className="max-w-2xl">
      <Form
        onSubmit={() => save.mutate(plan ? prepareEdit(plan) : prepareCreate())}
        conflict={form.conflict}
        error={error}
        fields={[...DETAILS_FIELDS, ...shownTimingFields(draft)]}
      >
        <Section>
          <WhatFields form={form} error={error} />
        </Section>
        {plan?.state !== 'polling' && (
          <Section title={t('event_form.when')}>
            <TimingFields draft={draft} onChange={(timing) => form.change({ timing })} error={error} canRepeat />
            <ZoneField
              label={t('event_form.zone')}
              value={timeZone}
              onChange={(timeZone) => form.change({ timeZone })}
            />
            {!plan && <Conflicts invited={invited} dates={dates} />}
            {plan && isTimeSet && <PlanConflicts plan={plan} moved={plan.occurrences} dates={dates} />}
          </Section>
        )}
        {!plan && (
          <Section title={t('event_form.who')}>
            <InvitationFields form={form} />
          </Section>
        )}
        <Section>
          <CapacityField form={form} error={error} />
          <OptionalFields form={form} error={error} isNew={!plan} />
        </Section>
        {plan && isTimeSet && <Notice tone="warning">{t('event_form.asks_again')}</Notice>}
        <SubmitButton size="large" isBusy={save.isPending}>
          {t(plan ? 'common.save' : 'event_form.create')}
        </SubmitButton>
      </Form>
    </div>
  );
}
