import { Sparkles } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '#web/ui/button.tsx';

export function FindTimeLink({ userId }: { userId: string }) {
  const { t } = useTranslation();
  return (
    <ButtonLink href={`/available?with=${userId}`} variant="primary" icon={Sparkles}>
      {t('planner.title')}
    </ButtonLink>
  );
}
