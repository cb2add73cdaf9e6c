import { Check, LoaderCircle } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_NAME_LENGTH } from '#contract/limits.ts';
import { romanize } from '#core/text/romanize.ts';
import { cleanUsername, suggestUsername } from '#core/text/username.ts';
import { type Body, send } from '#web/lib/api/client.ts';
import { fieldErrorsOf } from '#web/lib/api/error.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { toast } from '#web/lib/toast.ts';
import { useEdit } from '#web/lib/use-edit.ts';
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

/** A name in a script that we can't spell, such as Chinese or Arabic, gets "user" and a number of the account's own. */
function suggestFor(userId: string, firstName: string, lastName: string): string {
  if (!`${firstName}${lastName}`.trim()) return '';
  return suggestUsername(romanize(firstName), romanize(lastName)) || `user${userId.replace(/\D/g, '').slice(0, 6)}`;
}

interface ProfileFormProps {
  action: string;
  asksPlace?: boolean;
  onSaved: () => void;
}

export function ProfileForm({ action, asksPlace, onSaved }: ProfileFormProps) {
  const { t } = useTranslation();
  const { user } = useAccount();
  const edit = useEdit(
    {
      firstName: user.firstName ?? '',
      lastName: user.lastName ?? '',
      username: user.username,
      city: user.city,
      country: user.country,
    },
    { describe: (field) => (field === 'username' ? `${t('profile.username')} · ${user.username}` : undefined) },
  );
  const { draft, bind } = edit;
  const { firstName, lastName } = draft;
  // The suggestion follows the name until a username is typed.
  const username = draft.username ?? suggestFor(user.id, firstName, lastName);
  const [hasTried, setTried] = useState(false);
  const missing = (value: string) => hasTried && !value.trim() && { error: t('saving.required') };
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
    setTried(true);
    if (Object.values(profile).every(Boolean)) save.mutate({ ...edit.submit(), ...profile });
    else
      toast({ variant: 'destructive', title: t('profile.required_fields'), description: t('profile.fill_all_fields') });
  };

  const name = { required: true, maxLength: MAX_NAME_LENGTH };
  return (
    <Form onSubmit={submit} conflict={edit.conflict}>
      <div className="grid grid-cols-2 gap-3">
        <TextField
          {...name}
          label={t('profile.first_name')}
          autoComplete="given-name"
          {...bind('firstName', save.error)}
          {...missing(firstName)}
        />
        <TextField
          {...name}
          label={t('profile.last_name')}
          autoComplete="family-name"
          {...bind('lastName', save.error)}
          {...missing(lastName)}
        />
      </div>
      <TextField
        label={t('profile.username')}
        required
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        value={username}
        onChange={(text) => edit.change({ username: cleanUsername(romanize(text)) })}
        hint={check.message}
        error={check.state === 'invalid' ? check.message : refusal}
        {...missing(username)}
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
