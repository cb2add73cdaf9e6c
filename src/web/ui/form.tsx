import { type ComponentProps, type ReactNode, useEffect, useRef, useState } from 'react';
import { fieldErrorsOf, isConflict, messageOf } from '#web/lib/api/error.ts';
import type { Conflict } from '#web/lib/use-edit.ts';
import { Button } from './button.tsx';
import { ConflictNotice } from './conflict-notice.tsx';
import { useSingleSubmit } from './double-taps.ts';
import { Notice } from './notice.tsx';

interface FormProps {
  onSubmit: () => void;
  /** Shown above the form, unless it is about one of `fields`, which show their own. */
  error?: unknown;
  fields?: readonly string[];
  /** From `useEdit`. While there is one, the form asks which version to keep, and is not sent. */
  conflict?: Conflict;
  children: ReactNode;
}

/** Scrolls to the error, which may be off screen in a long form whose button is at the end. */
export function useScrollToError(error: unknown): void {
  useEffect(() => {
    if (!error) return;
    document.querySelector('form [role=alert], form .text-danger:not(:empty)')?.scrollIntoView({ block: 'center' });
  }, [error]);
}

/** The browser's own validation is off, because its messages are in the browser's language, not the account's. */
export function Form({ onSubmit, error, fields = [], conflict, children }: FormProps) {
  const form = useRef<HTMLFormElement>(null);
  // A refusal for a conflict is shown only until the page has read the other version, and can ask about it.
  const [explained, setExplained] = useState<unknown>();
  if (conflict && isConflict(error) && explained !== error) setExplained(error);
  const isPlaced = isConflict(error) ? error === explained : fields.some((field) => fieldErrorsOf(error)[field]);
  const isUnplaced = Boolean(error) && !isPlaced;
  const showConflict = () => form.current?.querySelector('[role=alert]')?.scrollIntoView({ block: 'center' });
  const { submit, rearm } = useSingleSubmit(conflict ? showConflict : onSubmit);
  useScrollToError(explained);
  function goOn(keepsMine: boolean): void {
    rearm();
    // The button that had the focus is gone.
    form.current?.focus({ preventScroll: true });
    if (keepsMine) form.current?.requestSubmit();
  }
  return (
    <form
      ref={form}
      tabIndex={-1}
      noValidate
      className="flex flex-col gap-4 outline-none"
      onChange={rearm}
      onPointerDown={rearm}
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      {conflict && <ConflictNotice conflict={conflict} onChosen={goOn} />}
      {isUnplaced && <Notice tone="error">{messageOf(error)}</Notice>}
      {children}
    </form>
  );
}

export function SubmitButton(props: Omit<ComponentProps<typeof Button>, 'type'>) {
  return <Button type="submit" variant="primary" {...props} />;
}
