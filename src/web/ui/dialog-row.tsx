import { type ComponentProps, type ReactNode, useState } from 'react';
import { Row } from './row.tsx';

type DialogRowProps = ComponentProps<typeof Row> & { dialog: (close: () => void) => ReactNode };

/** A row that names a setting and its value, and opens a dialog to change it. */
export function DialogRow({ dialog, ...row }: DialogRowProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Row {...row} onClick={() => setOpen(true)} />
      {isOpen && dialog(() => setOpen(false))}
    </>
  );
}
