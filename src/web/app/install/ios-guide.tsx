import clsx from 'clsx';
import { CircleCheck, Feather, Share, Smartphone, SquarePlus, Zap } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';

const STEPS = [
  { name: 'share', icon: Share },
  { name: 'choose', icon: SquarePlus },
  { name: 'confirm', icon: CircleCheck },
] as const;

const BENEFITS = [
  { name: 'instant', icon: Zap },
  { name: 'no_store', icon: Feather },
  { name: 'native', icon: Smartphone },
] as const;

function Dots({ index }: { index: number }) {
  const { t } = useTranslation();
  const label = t('install.step', { step: index + 1, total: STEPS.length });
  return (
    <div role="img" aria-label={label} className="flex justify-center gap-2">
      {STEPS.map(({ name }, place) => (
        <span key={name} className={clsx('h-2 rounded-full', place === index ? 'w-6 bg-primary' : 'w-2 bg-border')} />
      ))}
    </div>
  );
}

export default function IosGuide({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const [index, setIndex] = useState(0);
  const { name, icon } = STEPS[index] ?? STEPS[0];
  const isLast = index === STEPS.length - 1;
  return (
    <Dialog title={t('install.title')} description={t('install.guide_hint')} onClose={onClose}>
      <div aria-live="polite" className="rounded-lg bg-inset pb-4">
        <EmptyState icon={icon} title={t(`install.${name}`)} hint={t(`install.${name}_hint`)} />
        <Dots index={index} />
      </div>
      <ul className="grid grid-cols-3 gap-2 text-center text-sm text-subtle">
        {BENEFITS.map((benefit) => (
          <li key={benefit.name}>
            <benefit.icon className="mx-auto mb-1 size-5 text-primary" />
            {t(`install.${benefit.name}`)}
          </li>
        ))}
      </ul>
      <div className="grid grid-cols-2 gap-2">
        <Button disabled={index === 0} onClick={() => setIndex(index - 1)}>
          {t('install.back')}
        </Button>
        <Button variant="primary" onClick={isLast ? onClose : () => setIndex(index + 1)}>
          {t(isLast ? 'install.finish' : 'install.next')}
        </Button>
        <Button variant="quiet" className="col-span-2" onClick={onClose}>
          {t('install.skip')}
        </Button>
      </div>
    </Dialog>
  );
}
