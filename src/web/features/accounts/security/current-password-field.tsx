import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import { PasswordField } from '#web/ui/password-field.tsx';
import { useAccount } from '../account.tsx';

/** Draws nothing for someone who has no password, because they only ever signed in through a provider. */
export function CurrentPasswordField(field: Omit<ComponentProps<typeof PasswordField>, 'label' | 'purpose'>) {
  const { t } = useTranslation();
  const { hasPassword } = useAccount().user;
  return hasPassword && <PasswordField {...field} label={t('security.current_password')} purpose="current" />;
}
