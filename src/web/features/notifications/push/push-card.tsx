import { BellRing } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Button } from '#web/ui/button.tsx';
import { Card } from '#web/ui/card.tsx';
import { usePushOffer } from './use-push-offer.ts';

export function PushCard() {
  const { t } = useTranslation();
  const offer = usePushOffer();
  if (!offer) return null;
  const { hasStopped, accept, putOff } = offer;
  return (
    <Card title={t(hasStopped ? 'push.stopped' : 'push.ask')} hint={t('push.ask_hint')}>
      <div className="flex flex-wrap gap-2 max-sm:*:grow">
        <Button variant="primary" icon={BellRing} onClick={accept}>
          {t('push.accept')}
        </Button>
        <Button variant="quiet" onClick={putOff}>
          {t('push.later')}
        </Button>
      </div>
    </Card>
  );
}
