import { useTranslation } from 'react-i18next';
import { DeletionCard } from '#web/features/accounts/security/deletion-card.tsx';
import { DevicesCard } from '#web/features/accounts/security/devices-card.tsx';
import { EmailCard, UnconfirmedNotice } from '#web/features/accounts/security/email-card.tsx';
import { PasswordCard } from '#web/features/accounts/security/password-card.tsx';
import { ProvidersCard } from '#web/features/accounts/security/providers-card.tsx';
import { FaultNotice, useSignInFault } from '#web/features/accounts/sign-in-fault.tsx';
import { BackLink } from '#web/ui/icon-button.tsx';
import { Columns, Page } from '#web/ui/page.tsx';

export default function AccountPage() {
  const { t } = useTranslation();
  const aside = (
    <>
      <DevicesCard />
      <ProvidersCard />
      <DeletionCard />
    </>
  );
  return (
    <Page title={t('profile_menu.account')} leading={<BackLink label={t('common.back')} href="/profile" />}>
      <FaultNotice fault={useSignInFault()} />
      <UnconfirmedNotice />
      <Columns aside={aside}>
        <EmailCard />
        <PasswordCard />
      </Columns>
    </Page>
  );
}
