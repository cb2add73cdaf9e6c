import { MapPinPlus, Vote } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { lazyOverlay } from '#web/lib/lazy-overlay.tsx';
import { useNow } from '#web/lib/use-now.ts';
import { IconButton } from '#web/ui/icon-button.tsx';
import { TILE } from '../covers/date-tile.tsx';
import { isOver } from '../standing.ts';

const AskWhereDialog = lazyOverlay(() => import('./ask-where-dialog.tsx'), { texts: ['chat-questions'] });

/** A host's way to start a poll on the place. It stands in for a place that is missing, or beside the one that is set. */
export function AskWhere({ plan }: { plan: Plan }) {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  const canAsk = !isOver(plan, useNow()) && plan.isHost && plan.state !== 'cancelled' && !plan.placePoll;
  const opener = { 'aria-haspopup': 'dialog', onClick: () => setOpen(true) } as const;
  return (
    <>
      {canAsk && plan.location && <IconButton icon={Vote} label={t('ask_where.another')} {...opener} />}
      {canAsk && !plan.location && (
        <button type="button" {...opener} className="flex grow items-center gap-3 rounded-md text-left hoverable">
          <span className={TILE}>
            <MapPinPlus className="size-5" />
          </span>
          <span className="min-w-0 text-sm text-subtle">
            <span className="block font-bold text-[1.0625rem]/5.5 text-foreground">{t('ask_where.title')}</span>{' '}
            {t('ask_where.hint')}
          </span>
        </button>
      )}
      {isOpen && <AskWhereDialog plan={plan} onClose={() => setOpen(false)} />}
    </>
  );
}
