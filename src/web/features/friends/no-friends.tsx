import { Users } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';

export function NoFriends({ hint }: { hint?: string }) {
  const { t } = useTranslation();
  return (
    <EmptyState icon={Users} title={t('friends.none')} hint={hint ?? t('friends.none_hint')}>
      <ButtonLink href="/friends">{t('friends.find')}</ButtonLink>
    </EmptyState>
  );
}
