import { Share } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { titleBeside } from '#core/plans/covers/emoji.ts';
import { ShareWays } from '#web/features/friends/invite-ways.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { IconButton } from '#web/ui/icon-button.tsx';

/** Every way to send a link to the plan. By default it is the link to the page on screen. */
export function PlanShareWays({ plan, url, label }: { plan: Plan; url?: string; label: string }) {
  const text = `${plan.emoji} ${titleBeside(plan)}`;
  return <ShareWays url={url ?? location.origin + location.pathname} label={label} subject={plan.title} text={text} />;
}

/** `hint` says whom the link lets in. */
export function ShareButton({ hint, children }: { hint: string; children: ReactNode }) {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={Share} label={t('events.share')} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t('events.share')} description={hint} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}
