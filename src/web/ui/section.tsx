import clsx from 'clsx';
import { type ReactNode, useId } from 'react';

export interface SectionProps {
  title?: string;
  hint?: string;
  action?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A part of a page, which sits on it with no box. With a title, it is a landmark that a screen reader can jump to. */
export function Section({ title, hint, action, className, children }: SectionProps) {
  const titleId = useId();
  return (
    <section aria-labelledby={title && titleId} className={clsx('flex min-w-0 flex-col gap-3', className)}>
      {title && (
        <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-0.5">
          <h2 id={titleId} className="min-w-0 text-xl first-letter:uppercase">
            {title}
          </h2>
          {action}
          {hint && <p className="w-full text-sm text-subtle">{hint}</p>}
        </div>
      )}
      {children}
    </section>
  );
}
