import { Check, LoaderCircle } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_NAME_LENGTH } from '#contract/limits.ts';
import { cleanUsername, suggestUsername } from '#core/text/username.ts';
import { type Body, send } from '#web/lib/api/client.ts';
import { fieldErrorsOf } from '#web/lib/api/error.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { toast } from '#web/lib/toast.ts';
import { useFields } from '#web/lib/use-fields.ts';
import { TextField } from '#web/ui/field.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { useAccount } from './account.tsx';
import { updateSessionUser } from './use-session.ts';
import { useUsernameCheck } from './use-username-check.ts';

const CHECK_ICONS = {
  checking: <LoaderCircle className="size-5 animate-spin" />,
  available: <Check className="size-5 text-success" />,
  idle: undefined,
  invalid: undefined,
  unchecked: undefined,
};

interface ProfileFormProps {
  action: string;
  asksPlace?: boolean;
  onSaved: () => void;
}

export function ProfileForm({ action, asksPlace, onSaved }: ProfileFormProps) {
  const { t } = useTranslation();
  const { user } = useAccount();
  const { draft, bind } = useFields({
    firstName: user.firstName ?? '',
    lastName: user.lastName ?? '',
    city: user.city,
    country: user.country,
  });
  const { firstName, lastName, city, country } = draft;
  // The suggestion follows the name until a username is typed.
  const [typed, setTyped] = useState(user.username);
  const username = typed ?? suggestUsername(firstName, lastName);
  const check = useUsernameCheck(username, user.username);
  const save = useAction({
    run: (body: Body<'PUT /api/profile'>) => send('PUT /api/profile', { body }),
    onSuccess: (saved) => {
      updateSessionUser(saved);
      onSaved();
    },
    failure: t('profile.update_failed'),
    failureHint: t('profile.update_failed_message'),
  });
  const refusal = save.variables?.username === username ? fieldErrorsOf(save.error).username : undefined;

  const submit = () => {
    const profile = { firstName: firstName.trim(), lastName: lastName.trim(), username };
    if (Object.values(profile).every(Boolean)) save.mutate({ ...profile, city, country });
    else
      toast({ variant: 'destructive', title: t('profile.required_fields'), description: t('profile.fill_all_fields') });
  };

  const name = { required: true, maxLength: MAX_NAME_LENGTH };
  return (
    <Form onSubmit={submit}>
      <div className="grid grid-cols-2 gap-3">
        <TextField
          {...name}
          label={t('profile.first_name')}
          autoComplete="given-name"
          {...bind('firstName', save.error)}
        />
        <TextField
          {...name}
          label={t('profile.last_name')}
          autoComplete="family-name"
          {...bind('lastName', save.error)}
        />
      </div>
      <TextField
        label={t('profile.username')}
        required
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        value={username}
        onChange={(text) => setTyped(cleanUsername(text))}
        hint={check.message}
        error={check.state === 'invalid' ? check.message : refusal}
        trailing={!refusal && CHECK_ICONS[check.state]}
      />
      {asksPlace && (
        <div className="grid grid-cols-2 gap-3">
          <TextField
            label={t('profile.city')}
            autoComplete="address-level2"
            maxLength={MAX_NAME_LENGTH}
            {...bind('city', save.error)}
          />
          <TextField
            label={t('profile.country')}
            autoComplete="country-name"
            maxLength={MAX_NAME_LENGTH}
            {...bind('country', save.error)}
          />
        </div>
      )}
      <SubmitButton isBusy={save.isPending} disabled={check.state === 'checking' || check.state === 'invalid'}>
        {action}
      </SubmitButton>
    </Form>
  );
}
