import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { formatInstant } from '#core/time/instant.ts';
import { UntilField, useUntil } from '#web/features/availability/marks/until-field.tsx';
import type { Body } from '#web/lib/api/client.ts';
import { send } from '#web/lib/api/client.ts';
import { fieldErrorsOf } from '#web/lib/api/error.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { useClientId } from '#web/lib/api/use-client-id.ts';
import { useFields } from '#web/lib/use-fields.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { TextField } from '#web/ui/field.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { AUDIENCE_FIELDS, AudienceFields, useUsualReach } from '../form/audience-fields.tsx';

export function InvitationDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const { stamp } = useClientId();
  const { draft, bind } = useFields({ title: '', place: '' });
  const [reach, setReach] = useState(useUsualReach());
  const end = useUntil();
  const save = useAction({
    run: (body: Body<'POST /api/ideas'>) => send('POST /api/ideas', { body }),
    onSuccess: onClose,
    failure: false,
  });
  const errors = fieldErrorsOf(save.error);
  return (
    <Dialog title={t('invitations.add')} description={t('invitations.form_hint')} onClose={onClose}>
      <Form
        onSubmit={() =>
          end.until &&
          save.mutate(stamp({ category: 'others' as const, ...draft, openUntil: formatInstant(end.until), ...reach }))
        }
        error={save.error}
        fields={['title', 'place', 'openUntil', ...AUDIENCE_FIELDS]}
      >
        <TextField
          label={t('invitations.what')}
          placeholder={t('invitations.what_example')}
          {...bind('title', save.error)}
        />
        <TextField
          label={t('invitations.where')}
          placeholder={t('invitations.where_example')}
          {...bind('place', save.error)}
        />
        <UntilField draft={end} error={errors.openUntil} />
        <AudienceFields options={['friends', 'chosen', 'group']} reach={reach} onChange={setReach} errors={errors} />
        <SubmitButton isBusy={save.isPending}>{t('invitations.send')}</SubmitButton>
      </Form>
    </Dialog>
  );
}
