import { useQuery } from '@tanstack/react-query';
import { KeyRound } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useSearch } from 'wouter';
import { isIanaZone } from '#core/time/iana-zone.ts';
import { urlOf } from '#web/lib/api/client.ts';
import { deviceTimeZone } from '#web/lib/i18n/formats.ts';
import { buttonClass } from '#web/ui/button.tsx';
import { instanceQuery } from './instance.ts';
import { inviteIn } from './login-link.ts';

export function ProviderButtons({ stayConnected }: { stayConnected: boolean }) {
  const { t } = useTranslation();
  const search = useSearch();
  const providers = useQuery(instanceQuery).data?.signInProviders ?? [];
  const query = {
    ...inviteIn(search),
    redirect_after: new URLSearchParams(search).get('redirect_after') ?? undefined,
    timeZone: [deviceTimeZone()].find(isIanaZone),
    stayConnected: `${stayConnected}` as const,
  };
  return providers.map(({ id, name }) => (
    <a
      key={id}
      href={urlOf('/api/auth/providers/:provider', { params: { provider: id }, query })}
      className={buttonClass({})}
    >
      <KeyRound className="size-4 shrink-0" />
      {t('auth.continue_with', { name })}
    </a>
  ));
}
