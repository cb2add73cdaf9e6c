import { type ComponentProps, type ReactNode, useState } from 'react';
import { Button } from './button.tsx';

type DialogButtonProps = ComponentProps<typeof Button> & { dialog: (close: () => void) => ReactNode };

/** Opens a dialog, which may be a `lazyOverlay`. */
export function DialogButton({ dialog, ...button }: DialogButtonProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)} />
      {isOpen && dialog(() => setOpen(false))}
    </>
  );
}
