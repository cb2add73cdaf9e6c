import { Check, LoaderCircle } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_NAME_LENGTH } from '#contract/limits.ts';
import { cleanUsername, suggestUsername } from '#core/text/username.ts';
import { fieldErrorsOf } from '#web/lib/api/error.ts';
import { toast } from '#web/lib/toast.ts';
import { TextField } from '#web/ui/field.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { useAccount } from './account.tsx';
import { useSaveProfile } from './use-profile.ts';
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
  const [firstName, setFirstName] = useState(user.firstName ?? '');
  const [lastName, setLastName] = useState(user.lastName ?? '');
  const [city, setCity] = useState(user.city);
  const [country, setCountry] = useState(user.country);
  // The suggestion follows the name until a username is typed.
  const [typed, setTyped] = useState(user.username);
  const username = typed ?? suggestUsername(firstName, lastName);
  const check = useUsernameCheck(username, user.username);
  const save = useSaveProfile(onSaved);
  const errors = fieldErrorsOf(save.error);
  const refusal = save.variables?.username === username ? errors.username : undefined;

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
          value={firstName}
          onChange={setFirstName}
          error={errors.firstName}
        />
        <TextField
          {...name}
          label={t('profile.last_name')}
          autoComplete="family-name"
          value={lastName}
          onChange={setLastName}
          error={errors.lastName}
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
            value={city}
            onChange={setCity}
            error={errors.city}
          />
          <TextField
            label={t('profile.country')}
            autoComplete="country-name"
            maxLength={MAX_NAME_LENGTH}
            value={country}
            onChange={setCountry}
            error={errors.country}
          />
        </div>
      )}
      <SubmitButton isBusy={save.isPending} disabled={check.state === 'checking' || check.state === 'invalid'}>
        {action}
      </SubmitButton>
    </Form>
  );
}
