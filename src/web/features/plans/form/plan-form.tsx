import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import type { Plan } from '#contract/plans/shapes.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import { addDays } from '#core/time/plain-date.ts';
import { Conflicts } from '#web/features/finder/conflicts.tsx';
import { friendsQuery } from '#web/features/friends/queries.ts';
import { conversationQuery } from '#web/features/groups/queries.ts';
import { send } from '#web/lib/api/client.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow, useToday } from '#web/lib/use-now.ts';
import { useDateParam } from '#web/lib/use-search-param.ts';
import { Card } from '#web/ui/card.tsx';
import { Form, SubmitButton, useScrollToError } from '#web/ui/form.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { ZoneField } from '#web/ui/zone-field.tsx';
import { PlanConflicts } from '../all-participants.tsx';
import { usePlanAction } from '../calls.ts';
import { pathOfPlan } from '../queries.ts';
import { CapacityField, DETAILS_FIELDS, InvitationFields, OptionalFields, WhatFields } from './details-fields.tsx';
import { draftOfInterval, draftOfPlan, draftOn, meetingsOf, type TimingDraft, timingInputOf } from './timing-draft.ts';
import { shownTimingFields, TimingFields } from './timing-fields.tsx';
import { type DetailsDraft, useDetailsDraft } from './use-details-draft.ts';

function useFirstTiming(plan: Plan | undefined): TimingDraft {
  const { zone } = useFormats();
  const [params] = useSearchParams();
  const tomorrow = addDays(useToday(), 1);
  const date = useDateParam('date') ?? tomorrow;
  if (plan) return draftOfPlan(plan);
  const [start, end] = [Date.parse(params.get('start') ?? ''), Date.parse(params.get('end') ?? '')];
  return start < end ? draftOfInterval(zone, { start, end }) : draftOn(date);
}

/** Whom a new plan would invite: those who are chosen, or else every member of its conversation. */
function useInvited({ conversationId, newPlan: { inviteeIds } }: DetailsDraft) {
  const friends = useQuery(friendsQuery).data ?? [];
  const conversation = useQuery({ ...conversationQuery(conversationId ?? ''), enabled: conversationId !== undefined });
  const members = conversation.data?.members ?? [];
  const known = new Map([...members, ...friends].map((person) => [person.id, person]));
  const people = inviteeIds?.flatMap((id) => known.get(id) ?? []) ?? members;
  return people.map((person) => ({ person }));
}

/** An edit sends only what changed, so that a start or a deadline that has since passed is not judged again. */
function changesBetween<Fields extends object>(before: Fields, after: Fields): Partial<Fields> {
  const differs = (name: keyof Fields) => JSON.stringify(before[name]) !== JSON.stringify(after[name]);
  return Object.fromEntries(Object.entries(after).filter(([name]) => differs(name as keyof Fields))) as Partial<Fields>;
}

/** Creates a plan with a date, or edits `plan`. */
export function PlanForm({ plan }: { plan?: Plan }) {
  const { t } = useTranslation();
  const myZone = useFormats().timeZone;
  const form = useDetailsDraft(plan);
  const [draft, setDraft] = useState(useFirstTiming(plan));
  const [timeZone, setTimeZone] = useState(plan?.timeZone ?? myZone);
  const timing = timingInputOf(draft);
  const fields = { ...form.details, timing, timeZone };
  const [firstFields] = useState(fields);
  const changes = changesBetween(firstFields, fields);
  const save = usePlanAction(
    plan?.id,
    (_, query) =>
      plan
        ? send('PUT /api/events/:id', { params: { id: plan.id }, query, body: changes })
        : send('POST /api/events', { query, body: { ...form.newPlan, ...timing, timeZone } }),
    { failure: false, onSuccess: ({ id }) => navigate(pathOfPlan(id), { replace: true }) },
  );
  const invited = useInvited(form);
  const isTimeSet = !plan || Boolean(changes.timing || changes.timeZone);
  const dates = meetingsOf(draft, ianaZone(timeZone), useNow());
  const { error } = save;
  useScrollToError(error);
  return (
    <div className="max-w-2xl">
      <Form onSubmit={save.mutate} error={error} fields={[...DETAILS_FIELDS, ...shownTimingFields(draft)]}>
        <Card>
          <WhatFields form={form} error={error} />
        </Card>
        {plan?.state !== 'polling' && (
          <Card title={t('event_form.when')}>
            <TimingFields draft={draft} onChange={setDraft} error={error} canRepeat />
            <ZoneField label={t('event_form.zone')} value={timeZone} onChange={setTimeZone} />
            {!plan && <Conflicts invited={invited} dates={dates} />}
            {plan && isTimeSet && <PlanConflicts plan={plan} moved={plan.occurrences} dates={dates} />}
          </Card>
        )}
        {!plan && (
          <Card title={t('event_form.who')}>
            <InvitationFields form={form} />
          </Card>
        )}
        <Card>
          <CapacityField form={form} error={error} />
          <OptionalFields form={form} error={error} isNew={!plan} />
        </Card>
        {plan && isTimeSet && <Notice tone="warning">{t('event_form.asks_again')}</Notice>}
        <SubmitButton size="large" isBusy={save.isPending}>
          {t(plan ? 'common.save' : 'event_form.create')}
        </SubmitButton>
      </Form>
    </div>
  );
}
