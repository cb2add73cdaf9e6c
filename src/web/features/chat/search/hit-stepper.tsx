import { ChevronDown, ChevronUp, List, X } from 'lucide-react';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { messageOf } from '#web/lib/api/error.ts';
import { closeOnBack } from '#web/lib/back-button.ts';
import { toast } from '#web/lib/toast.ts';
import { IconButton } from '#web/ui/icon-button.tsx';
import type { Hits } from './use-hits.ts';

interface HitStepperProps {
  hits: Hits;
  currentSeq: number;
  onPick: (seq: number) => void;
  onList: () => void;
  onClose: () => void;
}

/** Stands above the thread while a hit is shown. Back leads to the list of hits. */
export function HitStepper({ hits: { q, query }, currentSeq, onPick, onList, onClose }: HitStepperProps) {
  const { t } = useTranslation();
  const listButton = useRef<HTMLButtonElement>(null);
  const goBack = useEffectEvent(onList);
  useEffect(() => {
    listButton.current?.focus();
    return closeOnBack(() => goBack());
  }, []);

  const { data: all = [], hasNextPage, isFetchingNextPage } = query;
  const index = all.findIndex(({ seq }) => seq === currentSeq);
  // The hit that is shown may since have been deleted or edited, and then has no place in the list.
  const newer = index < 0 ? all.findLast(({ seq }) => seq > currentSeq) : all[index - 1];
  const older = index < 0 ? all.find(({ seq }) => seq < currentSeq) : all[index + 1];
  const place = t(hasNextPage ? 'chat_search.place_over' : 'chat_search.place', {
    place: index + 1,
    total: all.length,
  });

  async function stepBack() {
    if (older) return onPick(older.seq);
    if (isFetchingNextPage) return;
    const { data, error } = await query.fetchNextPage();
    const next = data?.[all.length];
    if (error) toast({ variant: 'destructive', title: t('chat.page_failed'), description: messageOf(error) });
    else if (next && listButton.current) onPick(next.seq);
  }

  return (
    <search
      data-stepper
      aria-label={t('chat_search.title')}
      className="flex shrink-0 border-border border-b px-1 lg:pr-2"
    >
      <button
        ref={listButton}
        type="button"
        onClick={onList}
        className="flex min-w-0 grow items-center gap-3 rounded-md px-3 text-left -outline-offset-2 hover:bg-inset"
      >
        <List role="img" aria-label={t('chat.found')} className="size-5 shrink-0" />
        <span className="grid min-w-0">
          <bdi className="truncate font-semibold text-sm/4.5">{q}</bdi>{' '}
          <span aria-live="polite" className="truncate text-subtle text-xs">
            {index >= 0 && place}
          </span>
        </span>
      </button>
      <IconButton
        icon={ChevronUp}
        label={t('chat_search.older')}
        disabled={!older && !hasNextPage}
        onClick={stepBack}
      />
      <IconButton
        icon={ChevronDown}
        label={t('chat_search.newer')}
        disabled={!newer}
        onClick={() => newer && onPick(newer.seq)}
      />
      <IconButton icon={X} label={t('chat_search.close')} onClick={onClose} />
    </search>
  );
}
