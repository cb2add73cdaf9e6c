import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Friend } from '#contract/friends/friends.ts';
import type { Body } from '#web/lib/api/client.ts';
import { send } from '#web/lib/api/client.ts';
import { fieldErrorsOf } from '#web/lib/api/error.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { useClientId } from '#web/lib/api/use-client-id.ts';
import { TextField } from '#web/ui/field.tsx';
import { Form, SubmitButton, useScrollToError } from '#web/ui/form.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { MemberPicker } from './member-picker.tsx';
import { pathOf } from './queries.ts';

export function NewGroupForm({ friends, onCreated }: { friends: Friend[]; onCreated: (path: string) => void }) {
  const { t } = useTranslation();
  const { stamp } = useClientId();
  const [name, setName] = useState('');
  const [memberIds, setMemberIds] = useState<string[]>([]);
  const [tries, setTries] = useState(0);
  const wasTried = tries > 0;
  const create = useAction({
    run: (body: Body<'POST /api/groups'>) => send('POST /api/groups', { body }),
    onSuccess: (group) => onCreated(pathOf(group)),
    failure: t('groups.create_failed'),
  });
  useScrollToError(create.error ?? tries);
  const submit = () => {
    setTries(tries + 1);
    if (name.trim() && memberIds.length > 0) create.mutate(stamp({ name, memberIds }));
  };
  const nameError = wasTried && !name.trim() ? t('groups.name_missing') : fieldErrorsOf(create.error).name;
  return (
    <Form onSubmit={submit}>
      <TextField autoFocus label={t('groups.name')} value={name} onChange={setName} error={nameError} />
      <MemberPicker label={t('groups.members')} friends={friends} chosen={memberIds} onChange={setMemberIds} />
      {wasTried && memberIds.length === 0 && <Notice tone="error">{t('groups.friend_missing')}</Notice>}
      <SubmitButton isBusy={create.isPending}>{t('groups.create')}</SubmitButton>
    </Form>
  );
}
