import { useTranslation } from 'react-i18next';
import type { Source } from '#contract/calendars/calendars.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { fieldErrorsOf } from '#web/lib/api/error.ts';
import { TextField } from '#web/ui/field.tsx';
import { VERBATIM } from './forms/use-connect.ts';

/** An untouched field gives undefined, so that saving the form never undoes what another device has set. */
export function splitAddresses(text: string | undefined): string[] | undefined {
  return text?.split(/[\s,;]+/).filter((address) => address);
}

/** The fields in error: `addresses` if the list is too long, and otherwise each bad address, as in `addresses.2`. */
export function addressFieldsIn(error: unknown): string[] {
  return Object.keys(fieldErrorsOf(error)).filter((field) => field.startsWith('addresses'));
}

interface AddressesFieldProps {
  source?: Source;
  /** Undefined until the person types. */
  value: string | undefined;
  onChange: (value: string) => void;
  /** The error from the form's last request. */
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
      value={value ?? source?.addresses.join(', ') ?? ''}
      onChange={onChange}
      error={field && fieldErrorsOf(error)[field]}
    />
  );
}
