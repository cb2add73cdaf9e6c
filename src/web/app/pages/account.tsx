import { useTranslation } from 'react-i18next';
import { PasskeysSection } from '#web/features/accounts/passkeys/passkeys-section.tsx';
import { ProfileSubpage } from '#web/features/accounts/profile-subpage.tsx';
import { DeletionSection } from '#web/features/accounts/security/deletion-section.tsx';
import { DevicesSection } from '#web/features/accounts/security/devices-section.tsx';
import { EmailRow, UnconfirmedNotice } from '#web/features/accounts/security/email-row.tsx';
import { PasswordRow } from '#web/features/accounts/security/password-row.tsx';
import { ProvidersSection } from '#web/features/accounts/security/providers-section.tsx';
import { FaultNotice, useSignInFault } from '#web/features/accounts/sign-in-fault.tsx';
import { Columns } from '#web/ui/page.tsx';
import { Rows } from '#web/ui/rows.tsx';

export default function AccountPage() {
  const { t } = useTranslation();
  const aside = (
    <>
      <ProvidersSection />
      <DeletionSection />
    </>
  );
  return (
    <ProfileSubpage title={t('profile_menu.account')}>
      <FaultNotice fault={useSignInFault()} />
      <UnconfirmedNotice />
      <Columns aside={aside}>
        <Rows>
          <EmailRow key="email" />
          <PasswordRow key="password" />
        </Rows>
        <PasskeysSection />
        <DevicesSection />
      </Columns>
    </ProfileSubpage>
  );
}
