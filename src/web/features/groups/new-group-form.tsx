import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { suggestLook } from '#core/plans/covers/suggest.ts';
import { friendsQuery } from '#web/features/friends/queries.ts';
import type { Body } from '#web/lib/api/client.ts';
import { send } from '#web/lib/api/client.ts';
import { fieldErrorsOf } from '#web/lib/api/error.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { useClientId } from '#web/lib/api/use-client-id.ts';
import { TextField } from '#web/ui/field.tsx';
import { Form, SubmitButton, useScrollToError } from '#web/ui/form.tsx';
import { Switch } from '#web/ui/switch.tsx';
import { GroupPicture } from './group-picture.tsx';
import { MemberPicker } from './member-picker.tsx';
import { pathOf } from './queries.ts';

/** A name is enough. With nobody chosen, the group gets a link, and opens on it. */
export function NewGroupForm({ onCreated }: { onCreated: (path: string) => void }) {
  const { t } = useTranslation();
  const { stamp } = useClientId();
  const friends = useQuery(friendsQuery).data ?? [];
  const [name, setName] = useState('');
  const [memberIds, setMemberIds] = useState<string[]>([]);
  const [wantsLink, setWantsLink] = useState(false);
  const [tries, setTries] = useState(0);
  const create = useAction({
    run: (body: Body<'POST /api/groups'>) => send('POST /api/groups', { body }),
    onSuccess: (group) => onCreated(pathOf(group) + (group.link ? '?share=link' : '')),
    failure: t('groups.create_failed'),
  });
  useScrollToError(create.error ?? tries);
  const submit = () => {
    setTries(tries + 1);
    if (name.trim()) create.mutate(stamp({ name, memberIds, withLink: wantsLink || memberIds.length === 0 }));
  };
  const nameError = tries > 0 && !name.trim() ? t('groups.name_missing') : fieldErrorsOf(create.error).name;
  return (
    <Form onSubmit={submit}>
      <div className="flex items-start gap-3">
        <GroupPicture look={suggestLook(name)} size="large" />
        <div className="min-w-0 grow">
          <TextField autoFocus label={t('groups.name')} value={name} onChange={setName} error={nameError} />
        </div>
      </div>
      {friends.length > 0 && (
        <>
          <p className="-mb-1 font-semibold text-sm">{t('groups.add_now')}</p>
          <MemberPicker label={t('groups.members')} friends={friends} chosen={memberIds} onChange={setMemberIds} />
        </>
      )}
      {memberIds.length > 0 && <Switch label={t('groups.link_too')} checked={wantsLink} onChange={setWantsLink} />}
      <SubmitButton isBusy={create.isPending}>{t('groups.create')}</SubmitButton>
    </Form>
  );
}
