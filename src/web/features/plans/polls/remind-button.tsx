import { useQuery } from '@tanstack/react-query';
import { BellRing, Check } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { cache, scheduler } from '#web/lib/api/cache.ts';
import { read, send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { lazyOverlay } from '#web/lib/lazy-overlay.tsx';
import { toast } from '#web/lib/toast.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Button } from '#web/ui/button.tsx';

const RemindedDialog = lazyOverlay(() => import('./reminded-dialog.tsx'), { texts: ['plans-telling'] });

interface RemindButtonProps {
  plan: Plan;
  /** Set where no row beside the button says whom it reminds, so that its label has to. */
  isAlone?: boolean;
}

const isPausedAt = (now: number, reminding?: { nextAt: string | null }) => Date.parse(reminding?.nextAt ?? '') > now;

/** Reminds at once, and then shows who was reached. During the pause that follows, it only shows that again. */
export function RemindButton({ plan, isAlone }: RemindButtonProps) {
  const { t } = useTranslation();
  const now = useNow();
  const params = { id: plan.id };
  const query = read('/api/events/:id/reminder', { params });
  const { data } = useQuery(query);
  const [isOpen, setOpen] = useState(false);
  const remind = useAction({
    run: () => send('POST /api/events/:id/reminder', { params }),
    onSuccess(reply) {
      cache.setQueryData(query.queryKey, reply);
      // No pause has begun if the last people to wait for have just answered, or left.
      if (isPausedAt(now, reply)) return setOpen(true);
      toast({ title: t('results.nobody_to_remind') });
      void scheduler.fetchAll();
    },
  });
  const isPaused = isPausedAt(now, data);
  return (
    <>
      <Button
        icon={isPaused ? Check : isAlone ? BellRing : undefined}
        className="shrink-0"
        isBusy={remind.isPending}
        onClick={() => (isPaused ? setOpen(true) : remind.mutate())}
      >
        {t(isPaused ? 'results.reminded' : isAlone ? 'results.remind_silent' : 'results.remind')}
      </Button>
      {isOpen && data && <RemindedDialog plan={plan} reminding={data} onClose={() => setOpen(false)} />}
    </>
  );
}
