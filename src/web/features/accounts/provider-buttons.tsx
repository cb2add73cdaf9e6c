import { useQuery } from '@tanstack/react-query';
import { KeyRound } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useSearch } from 'wouter';
import { isIanaZone } from '#core/time/iana-zone.ts';
import { urlOf } from '#web/lib/api/client.ts';
import { deviceTimeZone } from '#web/lib/i18n/formats.ts';
import { ButtonAnchor } from '#web/ui/button.tsx';
import { useEntryDraft } from './entry-draft.ts';
import { instanceQuery } from './instance.ts';
import { inviteIn } from './login-link.ts';

interface ProviderButtonsProps {
  /** The page to come back to. By default, it is the one that the address names. */
  destination?: string;
  onLeave?: () => void;
}

export function ProviderButtons({ destination, onLeave }: ProviderButtonsProps) {
  const { t } = useTranslation();
  const search = useSearch();
  const providers = useQuery(instanceQuery).data?.signInProviders ?? [];
  const query = {
    ...inviteIn(search),
    redirect_after: destination ?? new URLSearchParams(search).get('redirect_after') ?? undefined,
    timeZone: [deviceTimeZone()].find(isIanaZone),
    stayConnected: `${useEntryDraft().draft.stayConnected}` as const,
  };
  return providers.map(({ id, name }) => (
    <ButtonAnchor
      key={id}
      href={urlOf('/api/auth/providers/:provider', { params: { provider: id }, query })}
      icon={KeyRound}
      onClick={onLeave}
    >
      {t('auth.continue_with', { name })}
    </ButtonAnchor>
  ));
}
