import { notifyManager } from '@tanstack/react-query';
import { t } from 'i18next';
import { useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import type { Plan } from '#contract/plans/shapes.ts';
import { MAX_STROKES } from '#core/plans/limits.ts';
import type { Interval } from '#core/time/interval.ts';
import { cache } from '#web/lib/api/cache.ts';
import { fieldErrorsOf, hasStatus, isOwnRefusal, messageOf } from '#web/lib/api/error.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { writes, writesTo } from '#web/lib/api/writes.ts';
import { createStore, useStore } from '#web/lib/store.ts';
import { toast } from '#web/lib/toast.ts';
import { useCountedAsUnsaved } from '#web/lib/use-edit.ts';
import { type Response, usePlanCalls } from '../calls.ts';
import { isNameTaken } from '../guests/name-taken.tsx';
import { meIn } from '../standing.ts';
import { changesOf, layered, type Marks, marksOfSpans } from './marks.ts';
import type { GridProps } from './view.ts';

/** Sending the same strokes again could not succeed, as when the poll has closed. */
const isFinal = (error: unknown) =>
  isOwnRefusal(error) && !hasStatus(error, 429) && !isNameTaken(error) && !fieldErrorsOf(error).name;

/** The page offers only cells of the grid, so the server refuses one only if a host has just changed the grid. */
export const whyUnsaved = (error: unknown) => (fieldErrorsOf(error).changes ? t('grid.changed') : messageOf(error));

/** While strokes wait, closing the tab asks first, and they are sent once more as the page goes or the line comes back. */
function useLastChances(hasUnsent: boolean, onLeaving: () => void, onOnline: () => void): void {
  const leave = useEffectEvent(onLeaving);
  const reconnect = useEffectEvent(onOnline);
  useCountedAsUnsaved(hasUnsent);
  useEffect(() => {
    if (!hasUnsent) return;
    const listening = new AbortController();
    addEventListener('pagehide', () => leave(), listening);
    addEventListener('online', () => reconnect(), listening);
    return () => listening.abort();
  }, [hasUnsent]);
}

/**
 * Saves my strokes. They lie over the server's answer until it has confirmed them, so no read can wipe them, and a
 * failure loses nothing. Each write carries all that is unconfirmed, so quick strokes need only one write to wait.
 */
export function useStrokes({ plan, grid }: GridProps, cells: readonly Interval[], onSaved?: () => void) {
  const calls = usePlanCalls(plan);
  const subject = ['plan', plan.id];
  const [store] = useState(() => createStore<Marks>(new Map()));
  const unsent = useStore(store);
  const isQueued = useRef(false);
  /** A guest's name. */
  const signature = useRef<Response>(undefined);
  const me = meIn(plan);

  const forget = (sent: Marks) => store.set(new Map([...store.get()].filter(([at, vote]) => sent.get(at) !== vote)));

  async function show(saved: Plan): Promise<void> {
    const { queryKey } = calls.read();
    // A read that began before the write would bring back the old answer.
    await cache.cancelQueries({ queryKey, exact: true });
    const isAlone = writesTo(subject).length <= 1;
    cache.setQueryData(queryKey, (shown) => (isAlone || !shown ? saved : { ...shown, grid: saved.grid }));
  }

  const save = useAction({
    subject,
    failure: false,
    async run() {
      isQueued.current = false;
      const sent = store.get();
      const changes = changesOf(cells, sent);
      try {
        for (let done = 0; done < changes.length; done += MAX_STROKES)
          await show(await calls.respond({ ...signature.current, changes: changes.slice(done, done + MAX_STROKES) }));
        if (changes.length === 0 && calls.isGuest) await show(await calls.respond({ ...signature.current }));
        // The page hears of the new answer a moment later, and would flash the old one if the strokes went first.
        notifyManager.schedule(() => forget(sent));
      } catch (error) {
        if (!isFinal(error)) throw error;
        toast({ variant: 'destructive', title: t('grid.not_saved'), description: whyUnsaved(error) });
        if (me) forget(sent);
        throw error;
      }
    },
    onSuccess: onSaved,
  });

  function send(signed = signature.current): void {
    signature.current = signed;
    if (!isQueued.current) save.mutate();
    isQueued.current = true;
  }

  const canResend = () => save.isError && !isFinal(save.error) && !isNameTaken(save.error) && store.get().size > 0;
  const resend = () => canResend() && send();
  useLastChances(
    unsent.size > 0,
    () => me && calls.paintOnLeaving({ changes: changesOf(cells, store.get()), name: me.name }),
    resend,
  );
  // A member who moves to another page gets one more try, and a toast if that fails too.
  const onUnmount = useEffectEvent(() => !calls.isGuest && resend());
  useEffect(() => () => void onUnmount(), []);

  const saved = useMemo(() => marksOfSpans(cells, grid.mySpans), [cells, grid.mySpans]);
  // Writes that an earlier visit to this page left behind count too.
  useStore(writes);
  const isSaving = save.isPending || writesTo(subject).length > 0;
  return {
    marks: useMemo(() => layered(saved, unsent), [saved, unsent]),
    add: (marks: Marks) => store.set(layered(store.get(), marks)),
    unsent,
    send,
    error: save.error,
    reset: save.reset,
    isSaving,
    hasUnsent: unsent.size > 0,
  };
}

export type Strokes = ReturnType<typeof useStrokes>;
