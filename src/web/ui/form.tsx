import { type ComponentProps, type ReactNode, useEffect } from 'react';
import { fieldErrorsOf, messageOf } from '#web/lib/api/error.ts';
import { Button } from './button.tsx';
import { useSingleSubmit } from './double-taps.ts';
import { Notice } from './notice.tsx';

interface FormProps {
  onSubmit: () => void;
  /** Shown above the form, unless it is about one of `fields`, which show their own. */
  error?: unknown;
  fields?: readonly string[];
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
export function Form({ onSubmit, error, fields = [], children }: FormProps) {
  const isUnplaced = Boolean(error) && !fields.some((field) => fieldErrorsOf(error)[field]);
  const { submit, rearm } = useSingleSubmit(onSubmit);
  return (
    <form
      noValidate
      className="flex flex-col gap-4"
      onChange={rearm}
      onPointerDown={rearm}
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      {isUnplaced && <Notice tone="error">{messageOf(error)}</Notice>}
      {children}
    </form>
  );
}

export function SubmitButton(props: Omit<ComponentProps<typeof Button>, 'type'>) {
  return <Button type="submit" variant="primary" {...props} />;
}
