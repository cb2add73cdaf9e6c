import { Download } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { DAY } from '#core/time/instant.ts';
import { showInstallPrompt } from '#web/lib/device/install-prompt.ts';
import { isInstalled, platform } from '#web/lib/device/platform.ts';
import { lazyOverlay } from '#web/lib/lazy-overlay.tsx';
import { storage } from '#web/lib/storage.ts';
import { toast } from '#web/lib/toast.ts';
import { Button } from '#web/ui/button.tsx';

const IosGuide = lazyOverlay(() => import('./ios-guide.tsx'));

const GUIDE_PAUSE = 7 * DAY;

function isGuideDue(): boolean {
  const shownAt = Number(storage.get('installGuideShownAt')) || 0;
  return !storage.get('installGuideSeen') || Date.now() - shownAt > GUIDE_PAUSE;
}

export function InstallButton({ className }: { className?: string }) {
  const { t } = useTranslation();
  const [isGuiding, setGuiding] = useState(false);

  async function install() {
    if (isInstalled()) return toast({ title: t('install.already') });
    const outcome = await showInstallPrompt();
    if (outcome === 'accepted') toast({ title: t('install.done') });
    if (outcome !== 'unavailable') return;
    if (platform() === 'ios' && isGuideDue()) return openGuide();
    const way = isSecureContext || platform() === 'ios' ? platform() : 'insecure';
    toast({ title: t('install.title'), description: t(`install.${way}`), icon: Download });
  }

  function openGuide() {
    storage.set('installGuideShownAt', `${Date.now()}`);
    setGuiding(true);
  }

  function closeGuide() {
    storage.set('installGuideSeen', 'true');
    setGuiding(false);
  }

  return (
    <>
      <Button icon={Download} className={className} onClick={install}>
        {t('install.action')}
      </Button>
      {isGuiding && <IosGuide onClose={closeGuide} />}
    </>
  );
}
