import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_PLUS_ONES } from '#contract/limits.ts';
import { MAX_PARTICIPANTS } from '#core/plans/limits.ts';
import { instanceQuery } from '#web/features/accounts/instance.ts';
import { FriendPicker } from '#web/features/friends/friend-picker.tsx';
import { friendsQuery } from '#web/features/friends/queries.ts';
import { fieldErrorsOf } from '#web/lib/api/error.ts';
import { TEXT_ACTION } from '#web/ui/button.tsx';
import { Options, SelectField, TextAreaField, TextField } from '#web/ui/field.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Section } from '#web/ui/section.tsx';
import { Summary } from '#web/ui/summary.tsx';
import { Switch } from '#web/ui/switch.tsx';
import type { DetailsDraft } from './use-details-draft.ts';
import type { Start } from './use-start.ts';

const OPTIONAL_FIELDS = ['description', 'capacity', 'maxPlusOnes', 'deadline', 'quorum', 'items'] as const;
export const DETAILS_FIELDS = ['title', 'location', ...OPTIONAL_FIELDS];

const PLUS_ONES = Array.from({ length: MAX_PLUS_ONES + 1 }, (_, count) => count);

interface FieldsProps {
  form: DetailsDraft;
  error: unknown;
}

interface InviteesProps {
  form: DetailsDraft;
  start: Start;
  title: string;
  hint?: string;
}

export function Invitees({ form: { draft, invite }, start: { candidates }, title, hint }: InviteesProps) {
  const { t } = useTranslation();
  const hasGuestLinks = useQuery(instanceQuery).data?.hasGuestLinks;
  const ids = candidates.map(({ id }) => id);
  const hasAll = ids.every((id) => draft.inviteeIds.includes(id));
  const all = ids.length > 1 && (
    <button type="button" className={TEXT_ACTION} onClick={() => invite(hasAll ? [] : ids)}>
      {t(hasAll ? 'event_form.nobody' : 'event_form.everyone', { total: ids.length })}
    </button>
  );
  return (
    <Section title={title} action={all} hint={hint}>
      <Loaded query={useQuery(friendsQuery)}>
        {() =>
          ids.length === 0 ? (
            <p className="text-sm text-subtle">
              {t(hasGuestLinks ? 'event_form.guests_later' : 'event_form.friends_later')}
            </p>
          ) : (
            <FriendPicker label={title} friends={candidates} chosen={draft.inviteeIds} onChange={invite} />
          )
        }
      </Loaded>
    </Section>
  );
}

export function CapacityField({ form, error }: FieldsProps) {
  const { t } = useTranslation();
  return (
    <TextField
      label={t('event_form.capacity')}
      hint={form.draft.capacity && t('event_form.capacity_hint')}
      type="number"
      min={1}
      {...form.bind('capacity', error)}
    />
  );
}

interface OptionalFieldsProps extends FieldsProps {
  isNew: boolean;
  isPoll: boolean;
  children?: ReactNode;
}

/** These fields are folded away, unless one of them is filled in or wrong. */
export function OptionalFields({ form, error, isNew, isPoll, children }: OptionalFieldsProps) {
  const { t } = useTranslation();
  const [startsOpen] = useState(
    (isNew && form.draft.hidesAnswers) || OPTIONAL_FIELDS.some((name) => !['', '0'].includes(form.draft[name])),
  );
  const deadline = form.bind('deadline', error);
  const isWrong = OPTIONAL_FIELDS.some((name) => form.bind(name, error).error ?? fieldErrorsOf(error)[name]);
  const [hasBeenWrong, setBeenWrong] = useState(false);
  // The fields stay open once a fault is mended, as the person may still be typing in them.
  if ((isWrong || form.deadlineError) && !hasBeenWrong) setBeenWrong(true);
  return (
    <details
      open={startsOpen || hasBeenWrong}
      onToggle={({ currentTarget }) => currentTarget.open || setBeenWrong(false)}
    >
      <Summary>{t('event_form.more')}</Summary>
      <div className="mt-2 flex flex-col gap-4">
        <TextAreaField label={t('event_form.description')} rows={2} {...form.bind('description', error)} />
        {isNew && (
          <TextAreaField
            label={t('events.bring')}
            hint={t('event_form.items_hint')}
            rows={2}
            {...form.bind('items', error)}
          />
        )}
        <TextField
          label={t('event_form.deadline')}
          type="datetime-local"
          {...deadline}
          error={form.deadlineError ?? deadline.error}
        />
        {isPoll && (
          <TextField
            label={t('polls.quorum')}
            hint={t('polls.quorum_hint')}
            type="number"
            min={1}
            max={MAX_PARTICIPANTS}
            {...form.bind('quorum', error)}
          />
        )}
        {isPoll && isNew && (
          <Switch
            label={t('results.hide')}
            hint={t('results.hide_hint')}
            checked={form.draft.hidesAnswers}
            onChange={(hidesAnswers) => form.change({ hidesAnswers })}
          />
        )}
        {children}
        <SelectField label={t('event_form.plus_ones')} {...form.bind('maxPlusOnes', error)}>
          <Options values={PLUS_ONES}>{String}</Options>
        </SelectField>
      </div>
    </details>
  );
}
