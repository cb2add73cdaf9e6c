import { Tooltip as Radix } from 'radix-ui';
import { type FocusEvent, type ReactElement, useEffect, useState } from 'react';

const DELAY = 700;
const SKIP_DELAY = 300;

/** Tooltips share this to skip their delay. One Radix provider would do that, but add 15 kB to the first load. */
let skipsDelay = false;
let skipTimer: ReturnType<typeof setTimeout> | undefined;

function keepSkipping() {
  clearTimeout(skipTimer);
  skipsDelay = true;
  return () => {
    skipTimer = setTimeout(() => {
      skipsDelay = false;
    }, SKIP_DELAY);
  };
}

/** A dialog that closes gives the focus back to its button. After a tap, that tooltip would stay over the page. */
function openOnlyForKeyboard(event: FocusEvent<HTMLElement>) {
  if (!event.currentTarget.matches(':focus-visible')) event.preventDefault();
}

export function Tooltip({ label, children }: { label: string; children: ReactElement }) {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => (isOpen ? keepSkipping() : undefined), [isOpen]);
  return (
    <Radix.Provider delayDuration={DELAY} skipDelayDuration={0}>
      <Radix.Root open={isOpen} onOpenChange={setOpen}>
        <Radix.Trigger
          asChild
          onFocus={openOnlyForKeyboard}
          onPointerEnter={({ pointerType }) => skipsDelay && pointerType !== 'touch' && setOpen(true)}
        >
          {children}
        </Radix.Trigger>
        <Radix.Portal>
          <Radix.Content
            sideOffset={6}
            collisionPadding={8}
            className="z-50 rounded-sm bg-foreground px-2.5 py-1.5 font-medium text-background text-xs"
          >
            {label}
          </Radix.Content>
        </Radix.Portal>
      </Radix.Root>
    </Radix.Provider>
  );
}
