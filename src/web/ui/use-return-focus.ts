import { type FocusEvent, useEffect, useRef } from 'react';

const staysInside = ({ currentTarget, relatedTarget }: FocusEvent) => currentTarget.contains(relatedTarget);

/** Props for a container. If a render removes its focused element, the focus returns to where it came from. */
export function useReturnFocus() {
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
