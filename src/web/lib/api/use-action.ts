import { useMutation } from '@tanstack/react-query';
import { t } from 'i18next';
import { toast } from '../toast.ts';
import { cache, scheduler, type Undo } from './cache.ts';
import { hasStatus, messageOf } from './error.ts';

export interface Action<Input, Result> {
  run: (input: Input) => Promise<Result>;
  /** Shows the outcome at once, with `patch`. It is undone if the call fails. */
  preview?: (input: Input) => Undo[];
  onSuccess?: (result: Result, input: Input) => void;
  /** The title of the toast, or `false` where a form shows the error itself. */
  failure?: string | false;
  /** What the toast says when the server fails without a reason. */
  failureHint?: string;
}

/** Other failures can mean that the page was stale, or that the write happened and only its reply was lost. */
const STATUSES_THAT_CHANGE_NOTHING = [400, 401, 429];

let isInDoubt = false;

/** Waits for the last of several quick actions, because an earlier fetch would wipe the previews of the others. */
function finish(error: unknown): void {
  if (error && !STATUSES_THAT_CHANGE_NOTHING.some((status) => hasStatus(error, status))) isInDoubt = true;
  if (cache.isMutating() > 1) return;
  void scheduler.finishActions(isInDoubt);
  isInDoubt = false;
}

/**
 * For a write that a person asks for and waits on. Such writes run one at a time, so the last tap is the one that stays.
 * Chat messages and receipts have queues of their own. Whichever way a write goes, its reply says what to fetch again.
 */
export function useAction<Input = void, Result = unknown>(action: Action<Input, Result>) {
  const { run, preview, onSuccess, failure = t('errors.generic') } = action;
  return useMutation({
    scope: { id: 'actions' },
    mutationFn: (input: Input) => run(input),
    onMutate: (input) => preview?.(input),
    onSuccess: (result, input) => onSuccess?.(result, input),
    onError: (error, _input, undos) => {
      for (const undo of undos ?? []) undo();
      if (failure) toast({ variant: 'destructive', title: failure, description: messageOf(error, action.failureHint) });
    },
    onSettled: (_result, error) => finish(error),
  });
}
