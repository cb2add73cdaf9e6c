import { useTranslation } from 'react-i18next';
import type { Source } from '#contract/calendars/calendars.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { fieldErrorsOf } from '#web/lib/api/error.ts';
import { TextField } from '#web/ui/field.tsx';
import { VERBATIM } from './forms/use-connect.ts';

/** An untouched field gives nothing, so that saving a form never undoes what another device has set meanwhile. */
export function splitAddresses(text: string | undefined): string[] | undefined {
  return text?.split(/[\s,;]+/).filter((address) => address);
}

/** The server names the list when it is too long, and otherwise each address that is at fault, as `addresses.2`. */
export function addressFieldsIn(error: unknown): string[] {
  return Object.keys(fieldErrorsOf(error)).filter((field) => field.startsWith('addresses'));
}

interface AddressesFieldProps {
  source?: Source;
  /** Undefined until the person types. */
  value: string | undefined;
  onChange: (value: string) => void;
  /** Of the form's last call. */
  error: unknown;
}

export function AddressesField({ source, value, onChange, error }: AddressesFieldProps) {
  const { t } = useTranslation();
  const [field] = addressFieldsIn(error);
  return (
    <TextField
      {...VERBATIM}
      label={t('link.addresses')}
      hint={t('link.addresses_hint', { email: useAccount().user.email })}
      inputMode="email"
      value={value ?? source?.addresses?.join(', ') ?? ''}
      onChange={onChange}
      error={field && fieldErrorsOf(error)[field]}
    />
  );
}
