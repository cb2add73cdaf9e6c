import clsx from 'clsx';
import { ChevronDown } from 'lucide-react';
import type { ComponentProps } from 'react';

/** The line that opens a `details`. */
export function Summary({ className, children }: Pick<ComponentProps<'summary'>, 'className' | 'children'>) {
  return (
    <summary
      className={clsx(
        'flex min-h-11 cursor-pointer list-none items-center justify-between gap-2 rounded-sm font-semibold',
        className,
      )}
    >
      {children}
      <ChevronDown className="size-4 shrink-0 transition-transform [[open]>summary>&]:rotate-180" />
    </summary>
  );
}
