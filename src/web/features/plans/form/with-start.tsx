import { type ReactNode, useState } from 'react';
import { messageOf } from '#web/lib/api/error.ts';
import { Skeleton } from '#web/ui/loading.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { type Start, useStart } from './use-start.ts';

type WithStartProps = Parameters<typeof useStart>[0] & { children: (start: Start) => ReactNode };

/** If the plan to do again can't be read, this says why, above an empty form. */
export function WithStart({ children, ...asked }: WithStartProps) {
  const { start, isLoading, error } = useStart(asked);
  // Once the form is shown it stays, so that choosing a group loses nothing that was typed.
  const [isShown, setShown] = useState(false);
  if (!isShown && !isLoading) setShown(true);
  if (!isShown && isLoading) return <Skeleton className="h-96" />;
  return (
    <>
      {error && <Notice tone="error">{messageOf(error)}</Notice>}
      {children(start)}
    </>
  );
}
