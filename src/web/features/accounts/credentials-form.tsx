import { useQuery } from '@tanstack/react-query';
import { KeyRound } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useSearch } from 'wouter';
import { isIanaZone } from '#core/time/iana-zone.ts';
import { urlOf } from '#web/lib/api/client.ts';
import { deviceTimeZone } from '#web/lib/i18n/formats.ts';
import { ButtonAnchor } from '#web/ui/button.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { PasswordField } from '#web/ui/password-field.tsx';
import { EmailField } from './email-field.tsx';
import { useEntryDraft } from './entry-draft.ts';
import { instanceQuery } from './instance.ts';
import { inviteIn } from './login-link.ts';
import { StayConnectedSwitch } from './stay-connected-switch.tsx';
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
  const { draft, bind } = useEntryDraft();
  const entry = useEntry(mode);
  return (
    <Form error={entry.error} fields={['email', 'password']} onSubmit={() => entry.mutate(draft)}>
      <EmailField label={t('auth.email')} {...bind('email', entry.error)} />
      <PasswordField
        label={t('auth.password')}
        purpose={mode === 'signup' ? 'new' : 'current'}
        {...bind('password', entry.error)}
      />
      <StayConnectedSwitch />
      <SubmitButton size="large" isBusy={entry.isPending}>
        {t(`auth.${mode}_action`)}
      </SubmitButton>
      <ProviderButtons stayConnected={draft.stayConnected} />
    </Form>
  );
}
