import { PartyPopper } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '#web/ui/button.tsx';

/** For a phone, whose tabs have no room for it. */
export function PlansLink() {
  const { t } = useTranslation();
  return (
    <ButtonLink href="/events" icon={PartyPopper} className="lg:hidden">
      {t('nav.events')}
    </ButtonLink>
  );
}
