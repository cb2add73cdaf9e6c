import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#web/ui/button.tsx';

export interface StepProps {
  onNext: () => void;
  onBack: () => void;
}

export function StepButtons({ onBack, children }: Pick<StepProps, 'onBack'> & { children: ReactNode }) {
  const { t } = useTranslation();
  return (
    <div className="flex justify-between gap-2">
      <Button variant="quiet" icon={ArrowLeft} onClick={onBack}>
        {t('common.back')}
      </Button>
      {children}
    </div>
  );
}
