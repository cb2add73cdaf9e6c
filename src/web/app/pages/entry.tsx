import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Redirect, useSearch } from 'wouter';
import { groupTokenIn } from '#contract/redirect.ts';
import { CredentialsForm } from '#web/features/accounts/credentials-form.tsx';
import { EntryLayout } from '#web/features/accounts/entry-layout.tsx';
import { instanceQuery } from '#web/features/accounts/instance.ts';
import {
  claimsAdmin,
  destinationAfterLogin,
  entryPath,
  inviteIn,
  leadsOutside,
  shouldSignUpFirst,
} from '#web/features/accounts/login-link.ts';
import { SampleAccounts } from '#web/features/accounts/sample-accounts.tsx';
import { FaultNotice, useSignInFault } from '#web/features/accounts/sign-in-fault.tsx';
import type { EntryMode } from '#web/features/accounts/use-entry.ts';
import { useLinkState } from '#web/features/accounts/use-link-state.ts';
import { InviterGreeting } from '#web/features/friends/inviter-greeting.tsx';
import { ButtonLink } from '#web/ui/button.tsx';
import { Card } from '#web/ui/card.tsx';
import { Notice } from '#web/ui/notice.tsx';

function AdminClaimNotice() {
  const { t } = useTranslation();
  const token = new URL(destinationAfterLogin(useSearch()), location.origin).searchParams.get('token') ?? '';
  const isSpent = useLinkState('admin', token) === 'spent';
  return (
    <Notice tone={isSpent ? 'warning' : 'info'}>{t(isSpent ? 'auth.admin_link_spent' : 'auth.becomes_admin')}</Notice>
  );
}

/** `/login` and `/signup` share one form, so that what was typed is kept when someone switches between them. */
export default function EntryPage({ mode }: { mode: EntryMode }) {
  const { t } = useTranslation();
  const search = useSearch();
  const fault = useSignInFault();
  const lacksInvite = useQuery(instanceQuery).data?.isInviteOnly && !inviteIn(search)?.token;
  const other = mode === 'login' ? 'signup' : 'login';
  const destination = destinationAfterLogin(search);
  // A group's page has a shorter form of its own.
  if (mode === 'signup' && groupTokenIn(destination)) return <Redirect to={destination} replace />;
  if (mode === 'login' && !fault && shouldSignUpFirst(search))
    return <Redirect to={entryPath('signup', search)} replace />;
  return (
    <EntryLayout
      title={t(`auth.${mode}_title`)}
      hint={t(`auth.${mode}_hint`)}
      documentTitle={t(`auth.${mode}_action`)}
      above={<InviterGreeting />}
    >
      <FaultNotice fault={leadsOutside(search) ? 'outside_redirect' : fault} />
      {mode === 'signup' && lacksInvite && <Notice tone="warning">{t('sign_in_faults.invite_only')}</Notice>}
      {claimsAdmin(search) && <AdminClaimNotice />}
      {mode === 'login' && <SampleAccounts />}
      <Card>
        <CredentialsForm mode={mode} />
        <ButtonLink href={entryPath(other, search)}>{t(`auth.go_to_${other}`)}</ButtonLink>
        {mode === 'login' ? (
          <ButtonLink href={`/forgot-password?${search}`.replace(/\?$/, '')} variant="quiet">
            {t('recovery.forgot_title')}
          </ButtonLink>
        ) : (
          <p className="text-center text-sm text-subtle">{t('auth.accepts_terms')}</p>
        )}
      </Card>
    </EntryLayout>
  );
}
