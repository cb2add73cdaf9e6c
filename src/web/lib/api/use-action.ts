import { useMutation } from '@tanstack/react-query';
import { t } from 'i18next';
import { useEffect, useId, useRef } from 'react';
import { toast, withdrawToast } from '../toast.ts';
import { scheduler } from './cache.ts';
import { AlreadyDeleted, fieldErrorsOf, hasStatus, isGone, messageOf } from './error.ts';
import { forgetPreviewsExcept, type Undo } from './previews.ts';
import { isDropped, queueWrite, type Subject, type Write } from './writes.ts';

export interface Action<Input, Result> {
  run: (input: Input) => Promise<Result>;
  /** What it changes. Give it wherever another control can change the same thing. By default, it is this hook's own. */
  subject?: Subject | ((input: Input) => Subject);
  /** For a call that leaves nothing unsaved while it is under way, such as signing in or refreshing a calendar. */
  savesNothing?: true;
  /** For deleting or leaving something. If it has gone already, the person has what they asked for. */
  succeedsIfGone?: true;
  /** Shows the outcome at once, with `patch`. It is undone if the call fails. */
  preview?: (input: Input) => Undo[];
  /** A DELETE may succeed with no `result`, as the reply that held it may have been lost. */
  onSuccess?: (result: Result, input: Input) => void;
  /** The title of the toast, or `false` where a form shows the error itself. A form that has closed gets a toast anyway. */
  failure?: string | false;
  /** What the toast says when the server fails without a reason. */
  failureHint?: string;
}

/** Other failures can mean that the page was stale, or that the write happened and only its reply was lost. */
const STATUSES_THAT_CHANGE_NOTHING = [400, 401, 429];

/** A field may be refused because of a change elsewhere, as when it names a friend who has left or a date that was skipped. */
const hasRefusedField = (error: unknown) => Object.keys(fieldErrorsOf(error)).length > 0;

const previews = new Map<Write, Undo[]>();

/** The library gives each step of one mutation the same context object, by which the steps find their write. */
const writeOf = new WeakMap<object, Write>();

/** A read is fetched again only once no write previews it, because the fetch would wipe that preview. */
function finish(write: Write, error: unknown): void {
  const isOutcomeKnown = !error || STATUSES_THAT_CHANGE_NOTHING.some((status) => hasStatus(error, status));
  const isInDoubt = !isOutcomeKnown || (write.isChange && hasRefusedField(error));
  previews.delete(write);
  write.end();
  const stillPreviewed = new Set([...previews.values()].flat().map(({ read }) => read));
  forgetPreviewsExcept(stillPreviewed);
  void scheduler.finishActions(isInDoubt, stillPreviewed);
}

function useIsMounted() {
  const isMounted = useRef(false);
  useEffect(() => {
    isMounted.current = true;
    return () => {
      isMounted.current = false;
    };
  }, []);
  return isMounted;
}

/**
 * For a write that a person asks for and waits on. Writes to one subject run one at a time, so the last tap is the one
 * that stays, and a write that hangs holds up no other subject. Chat messages and receipts have queues of their own.
 * Whichever way a write goes, its reply says what to fetch again.
 */
export function useAction<Input = void, Result = unknown>(action: Action<Input, Result>) {
  const ownSubject = [useId()];
  const { run, subject = ownSubject, preview, onSuccess, failure = t('errors.generic') } = action;
  const isMounted = useIsMounted();
  const hasFailed = useRef(false);
  return useMutation({
    onMutate(input: Input, context) {
      const undos = preview?.(input) ?? [];
      const write = queueWrite(typeof subject === 'function' ? subject(input) : subject, !action.savesNothing);
      previews.set(write, undos);
      writeOf.set(context, write);
      return write;
    },
    async mutationFn(input: Input, context) {
      const write = writeOf.get(context);
      await write?.turn;
      if (write && isDropped(write)) throw new Error('The write was dropped at sign-out');
      try {
        return await run(input);
      } catch (error) {
        const isDone = error instanceof AlreadyDeleted || (action.succeedsIfGone && isGone(error));
        if (!isDone) throw error;
        // The page has missed the reply or the news that said which reads had changed.
        void scheduler.fetchAll();
        return undefined as Result;
      }
    },
    onSuccess(result, input, write) {
      if (isDropped(write)) return;
      // "Your answer wasn't saved" must not stay on screen once a second tap has saved it.
      if (hasFailed.current && action.failure) withdrawToast(action.failure);
      hasFailed.current = false;
      return onSuccess?.(result, input);
    },
    onError(error, _input, write) {
      if (write && isDropped(write)) return;
      for (const undo of (write && previews.get(write)) ?? []) undo();
      hasFailed.current = true;
      const isUnseen = !isMounted.current && !action.savesNothing;
      const title = failure || (isUnseen && t('saving.failed_after_leaving'));
      if (title) toast({ variant: 'destructive', title, description: messageOf(error, action.failureHint) });
    },
    onSettled: (_result, error, _input, write) => write && finish(write, error),
  });
}
