import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useSearch } from 'wouter';
import { inviteIn } from '#web/features/accounts/login-link.ts';
import { read } from '#web/lib/api/client.ts';
import { NameAvatar } from '#web/ui/avatar.tsx';

export function InviterGreeting() {
  const { t } = useTranslation();
  const { inviter = '', token } = inviteIn(useSearch()) ?? {};
  const name = useQuery({
    ...read('/api/inviters/:inviterId', { params: { inviterId: inviter }, query: { token } }),
    enabled: Boolean(token),
  }).data?.firstName;
  if (!name) return null;
  return (
    <p className="flex animate-rise items-center gap-2.5 rounded-lg bg-card p-1.5 pr-4 font-semibold shadow-card wrap-anywhere">
      <NameAvatar name={name} size="small" />
      {t('invite.greeting', { name })}
    </p>
  );
}
