import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { pushObstacle } from '#web/features/notifications/push/push-state.ts';
import { usePushOffer } from '#web/features/notifications/push/use-push-offer.ts';
import { lazyOverlay } from '#web/lib/lazy-overlay.tsx';
import { storage } from '#web/lib/storage.ts';
import { Button } from '#web/ui/button.tsx';
import { NoticeLine } from '#web/ui/notice-line.tsx';

const IosGuide = lazyOverlay(() => import('../install/ios-guide.tsx'));

interface LineProps {
  text: string;
  action: string;
  onAccept: () => void;
  onPutOff: () => void;
}

function Line({ text, action, onAccept, onPutOff }: LineProps) {
  const { t } = useTranslation();
  const buttons = (
    <>
      <Button variant="quiet" onClick={onAccept}>
        {action}
      </Button>
      <Button variant="quiet" onClick={onPutOff}>
        {t('push.later')}
      </Button>
    </>
  );
  return (
    <div className="bg-background px-2 pt-2">
      <NoticeLine tone="info" action={buttons}>
        {text}
      </NoticeLine>
    </div>
  );
}

/** An iPhone gives pushes only to an app on its Home Screen. */
function InstallLine() {
  const { t } = useTranslation();
  const [step, setStep] = useState<'offer' | 'guide' | 'done'>(storage.get('installGuideSeen') ? 'done' : 'offer');
  function finish(): void {
    storage.set('installGuideSeen', 'true');
    setStep('done');
  }
  if (step === 'done') return null;
  return (
    <>
      <Line text={t('push.install')} action={t('push.how')} onAccept={() => setStep('guide')} onPutOff={finish} />
      {step === 'guide' && <IosGuide onClose={finish} />}
    </>
  );
}

/** Someone who came by a group's link may never open Home, where pushes are offered, and would then hear of no plan. */
export function PushLine() {
  const { t } = useTranslation();
  const offer = usePushOffer();
  if (pushObstacle() === 'ios_tab') return <InstallLine />;
  return (
    offer && <Line text={t('push.line')} action={t('push.turn_on')} onAccept={offer.accept} onPutOff={offer.putOff} />
  );
}
