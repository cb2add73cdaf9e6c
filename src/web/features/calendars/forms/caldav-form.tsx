import { useTranslation } from 'react-i18next';
import { send } from '#web/lib/api/client.ts';
import { useFields } from '#web/lib/use-fields.ts';
import { TextField } from '#web/ui/field.tsx';
import { Form } from '#web/ui/form.tsx';
import { Guides } from '#web/ui/guides.tsx';
import { ConnectButton } from './connect-button.tsx';
import { type SourceFormProps, useConnect, VERBATIM } from './use-connect.ts';

const PROVIDERS = ['nextcloud', 'fastmail'] as const;
const INPUT_TYPES = { url: 'url', username: 'text', password: 'password' };
const FIELDS = ['url', 'username', 'password'] as const;

export function CaldavForm(props: SourceFormProps) {
  const { t } = useTranslation();
  const { draft, bind } = useFields({ url: '', username: '', ...props.replaces?.login, password: '' });
  const connect = useConnect(props, (attempt) =>
    send('POST /api/calendar/caldav/connect', { body: { ...attempt, ...draft } }),
  );
  return (
    <Form error={connect.error} fields={FIELDS} onSubmit={connect.submit}>
      {FIELDS.map((field) => (
        <TextField
          key={field}
          {...VERBATIM}
          label={t(`caldav.${field}`)}
          type={INPUT_TYPES[field]}
          {...bind(field, connect.error)}
        />
      ))}
      <Guides
        title={t('caldav.help')}
        guides={PROVIDERS.map((provider) => ({ name: t(`caldav.${provider}`), steps: t(`caldav.${provider}_steps`) }))}
      />
      <ConnectButton secret={t('caldav.secret')} isBusy={connect.isPending} />
    </Form>
  );
}
