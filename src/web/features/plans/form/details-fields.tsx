import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_PLUS_ONES } from '#contract/limits.ts';
import { FriendPicker } from '#web/features/friends/friend-picker.tsx';
import { friendsQuery } from '#web/features/friends/queries.ts';
import { fieldErrorsOf } from '#web/lib/api/error.ts';
import { Button } from '#web/ui/button.tsx';
import { Options, SelectField, TextAreaField, TextField } from '#web/ui/field.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Summary } from '#web/ui/summary.tsx';
import type { DetailsDraft } from './use-details-draft.ts';

const OPTIONAL_FIELDS = ['maxPlusOnes', 'deadline', 'items'];
export const DETAILS_FIELDS = ['title', 'location', 'description', 'capacity', ...OPTIONAL_FIELDS];

const PLUS_ONES = Array.from({ length: MAX_PLUS_ONES + 1 }, (_, count) => count);

interface FieldsProps {
  form: DetailsDraft;
  error: unknown;
}

export function WhatFields({ form, error }: FieldsProps) {
  const { t } = useTranslation();
  return (
    <>
      <TextField
        label={t('event_form.title')}
        placeholder={t('event_form.title_example')}
        {...form.bind('title', error)}
      />
      <TextField label={t('event_form.location')} {...form.bind('location', error)} />
      <TextAreaField label={t('event_form.description')} rows={2} {...form.bind('description', error)} />
    </>
  );
}

export function InvitationFields({ form: { draft, change, conversationId } }: Pick<FieldsProps, 'form'>) {
  const { t } = useTranslation();
  return (
    <Loaded query={useQuery(friendsQuery)}>
      {(friends) => {
        const hasAll = friends.every(({ id }) => draft.inviteeIds.includes(id));
        const inviteeIds = hasAll ? [] : [...new Set([...draft.inviteeIds, ...friends.map(({ id }) => id)])];
        return (
          <>
            {friends.length > 1 && (
              <Button className="self-start" onClick={() => change({ inviteeIds })}>
                {t(hasAll ? 'friends.choose_nobody' : 'event_form.everyone', { total: friends.length })}
              </Button>
            )}
            {friends.length > 0 && (
              <FriendPicker
                label={t('event_form.who')}
                friends={friends}
                chosen={draft.inviteeIds}
                onChange={(ids) => change({ inviteeIds: ids })}
              />
            )}
            <Notice>{t(conversationId ? 'event_form.posted_in_chat' : 'event_form.guests_later')}</Notice>
          </>
        );
      }}
    </Loaded>
  );
}

export function CapacityField({ form, error }: FieldsProps) {
  const { t } = useTranslation();
  return (
    <TextField
      label={t('event_form.capacity')}
      hint={t('event_form.capacity_hint')}
      type="number"
      min={1}
      {...form.bind('capacity', error)}
    />
  );
}

/** These fields are folded away, unless one of them is filled in or wrong. */
export function OptionalFields({ form, error, isNew }: FieldsProps & { isNew: boolean }) {
  const { t } = useTranslation();
  const { deadline, items, maxPlusOnes } = form.draft;
  const [startsOpen] = useState(Boolean(deadline || items || Number(maxPlusOnes)));
  return (
    <details open={startsOpen || OPTIONAL_FIELDS.some((name) => fieldErrorsOf(error)[name])}>
      <Summary>{t('event_form.more')}</Summary>
      <div className="mt-2 flex flex-col gap-4">
        <SelectField label={t('event_form.plus_ones')} {...form.bind('maxPlusOnes', error)}>
          <Options values={PLUS_ONES}>{String}</Options>
        </SelectField>
        <TextField label={t('event_form.deadline')} type="datetime-local" {...form.bind('deadline', error)} />
        {isNew && (
          <TextAreaField label={t('events.bring')} hint={t('event_form.items_hint')} {...form.bind('items', error)} />
        )}
      </div>
    </details>
  );
}
