import clsx from 'clsx';
import { Repeat } from 'lucide-react';
import { type MouseEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Meetup } from '#contract/meetups/meetups.ts';
import { lazyOverlay } from '#web/lib/lazy-overlay.tsx';
import { toast } from '#web/lib/toast.ts';
import { TEXT_ACTION } from '#web/ui/button.tsx';
import { keepFocusNear } from '#web/ui/keep-focus.ts';
import { useRhythmActions } from './use-rhythm-actions.ts';

const RhythmDialog = lazyOverlay(() => import('./rhythm-dialog.tsx'), { texts: ['meetups-rhythms'] });

interface RhythmLineProps {
  meetup: Meetup;
  name: string;
  className?: string;
}

/** Says that a meetup comes from my rhythm, and lets me snooze that or change it. */
export function RhythmLine({ meetup, name, className }: RhythmLineProps) {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  const { change } = useRhythmActions(meetup, ({ isSnoozed }) => {
    if (!isSnoozed) return;
    const undo = { label: t('meetups.undo'), run: () => change({ isSnoozed: false }) };
    toast({ title: t(meetup.pace === 'week' ? 'meetups.snoozed_a_week' : 'meetups.snoozed', { name }), action: undo });
  });
  function snooze({ currentTarget }: MouseEvent): void {
    keepFocusNear(currentTarget);
    change({ isSnoozed: true });
  }
  return (
    <div className={clsx('flex min-h-6 flex-wrap items-center justify-between gap-x-5 gap-y-5', className)}>
      <button
        type="button"
        onClick={() => setOpen(true)}
        className="relative flex items-center gap-1.5 text-left text-sm text-subtle before:absolute before:inset-x-0 before:-inset-y-3"
      >
        <Repeat className="size-4 shrink-0" />
        {meetup.pace && t(`paces.${meetup.pace}`)}
      </button>
      <button type="button" onClick={snooze} className={TEXT_ACTION}>
        {t('meetups.snooze')}
      </button>
      {isOpen && <RhythmDialog company={meetup} name={name} onClose={() => setOpen(false)} />}
    </div>
  );
}
