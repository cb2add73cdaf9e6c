import { type FocusEvent, type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { createStore } from '#web/lib/store.ts';
import { toast, useToast } from '#web/lib/toast.ts';

/** The element that holds the toast. It is the only place outside an open dialog that may take the focus. */
export const toastArea = createStore<HTMLElement | null>(null);

/** We handle Escape ourselves, because Radix gives it to the layer that opened last, which may be a dialog. */
const closeOnEscape = ({ key }: KeyboardEvent) => key === 'Escape' && toast(undefined);

const staysInside = ({ currentTarget, relatedTarget }: FocusEvent) => currentTarget.contains(relatedTarget);

/** Props for a container. If a render removes its focused element, the focus returns to where it came from. */
function useReturnFocus() {
  const origin = useRef<EventTarget | null>(null);

  useEffect(() => {
    if (document.activeElement !== document.body) return;
    if (origin.current instanceof HTMLElement) origin.current.focus();
    origin.current = null;
  });

  return {
    onFocus(event: FocusEvent) {
      if (!staysInside(event)) origin.current = event.relatedTarget;
    },
    onBlur(event: FocusEvent) {
      if (!staysInside(event)) origin.current = null;
    },
  };
}

export function ToastArea() {
  const current = useToast();
  const returnFocus = useReturnFocus();
  // No page needs a toast in order to open, so the code comes just after. If it fails to, the next toast tries again.
  const [code, setCode] = useState<typeof import('./current-toast.tsx')>();
  useEffect(() => void import('./current-toast.tsx').then(setCode, () => {}), [current]);
  // A live region is the one thing that an open dialog does not hide from screen readers.
  return (
    <div ref={toastArea.set} aria-live="off" onKeyDownCapture={closeOnEscape} {...returnFocus}>
      {code && <code.default current={current} />}
    </div>
  );
}
