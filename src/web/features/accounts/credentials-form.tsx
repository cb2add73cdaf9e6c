import { useQuery } from '@tanstack/react-query';
import { KeyRound } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearch } from 'wouter';
import { STAY_CONNECTED_LIFETIME } from '#contract/limits.ts';
import { isIanaZone } from '#core/time/iana-zone.ts';
import { DAY } from '#core/time/instant.ts';
import { newClientId, urlOf } from '#web/lib/api/client.ts';
import { deviceTimeZone } from '#web/lib/i18n/formats.ts';
import { useFields } from '#web/lib/use-fields.ts';
import { ButtonAnchor } from '#web/ui/button.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { PasswordField } from '#web/ui/password-field.tsx';
import { Switch } from '#web/ui/switch.tsx';
import { EmailField } from './email-field.tsx';
import { instanceQuery } from './instance.ts';
import { inviteIn } from './login-link.ts';
import { type EntryMode, useEntry } from './use-entry.ts';

function ProviderButtons({ stayConnected }: { stayConnected: boolean }) {
  const { t } = useTranslation();
  const search = useSearch();
  const providers = useQuery(instanceQuery).data?.signInProviders ?? [];
  const query = {
    ...inviteIn(search),
    redirect_after: new URLSearchParams(search).get('redirect_after') ?? undefined,
    timeZone: [deviceTimeZone()].find(isIanaZone),
    stayConnected: `${stayConnected}` as const,
  };
  return providers.map(({ id, name }) => (
    <ButtonAnchor
      key={id}
      href={urlOf('/api/auth/providers/:provider', { params: { provider: id }, query })}
      icon={KeyRound}
    >
      {t('auth.continue_with', { name })}
    </ButtonAnchor>
  ));
}

export function CredentialsForm({ mode }: { mode: EntryMode }) {
  const { t } = useTranslation();
  const { draft, bind } = useFields({ email: '', password: '' });
  const [stayConnected, setStayConnected] = useState(false);
  const entry = useEntry(mode);
  return (
    <Form
      error={entry.error}
      fields={['email', 'password']}
      onSubmit={() => entry.mutate({ ...draft, stayConnected, clientId: newClientId() })}
    >
      <EmailField label={t('auth.email')} {...bind('email', entry.error)} />
      <PasswordField
        label={t('auth.password')}
        purpose={mode === 'signup' ? 'new' : 'current'}
        {...bind('password', entry.error)}
      />
      <Switch
        label={t('auth.stay_connected')}
        hint={t('auth.stay_connected_hint', { days: STAY_CONNECTED_LIFETIME / DAY })}
        checked={stayConnected}
        onChange={setStayConnected}
      />
      <SubmitButton size="large" isBusy={entry.isPending}>
        {t(`auth.${mode}_action`)}
      </SubmitButton>
      <ProviderButtons stayConnected={stayConnected} />
    </Form>
  );
}
