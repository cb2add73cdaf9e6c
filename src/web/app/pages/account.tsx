import { useTranslation } from 'react-i18next';
import { DeletionSection } from '#web/features/accounts/security/deletion-section.tsx';
import { DevicesSection } from '#web/features/accounts/security/devices-section.tsx';
import { EmailSection, UnconfirmedNotice } from '#web/features/accounts/security/email-section.tsx';
import { PasswordSection } from '#web/features/accounts/security/password-section.tsx';
import { ProvidersSection } from '#web/features/accounts/security/providers-section.tsx';
import { FaultNotice, useSignInFault } from '#web/features/accounts/sign-in-fault.tsx';
import { BackLink } from '#web/ui/icon-button.tsx';
import { Columns, Page } from '#web/ui/page.tsx';

export default function AccountPage() {
  const { t } = useTranslation();
  const aside = (
    <>
      <DevicesSection />
      <ProvidersSection />
      <DeletionSection />
    </>
  );
  return (
    <Page title={t('profile_menu.account')} leading={<BackLink label={t('common.back')} href="/profile" />}>
      <FaultNotice fault={useSignInFault()} />
      <UnconfirmedNotice />
      <Columns aside={aside}>
        <EmailSection />
        <PasswordSection />
      </Columns>
    </Page>
  );
}
