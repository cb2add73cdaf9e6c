import { PartyPopper } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '#web/ui/button.tsx';

/** A link to the list of plans. It shows only on small screens, whose tab bar has no room for it. */
export function PlansLink() {
  const { t } = useTranslation();
  return (
    <ButtonLink href="/events" icon={PartyPopper} className="lg:hidden">
      {t('nav.events')}
    </ButtonLink>
  );
}
