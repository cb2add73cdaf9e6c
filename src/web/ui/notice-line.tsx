import clsx from 'clsx';
import type { ReactNode } from 'react';

interface NoticeLineProps {
  tone?: 'info' | 'warning';
  /** Its buttons, which are drawn as underlined words. Give them the `quiet` variant. */
  action: ReactNode;
  children: ReactNode;
}

/** A notice that stands above a page's answer, and so takes as little height as it can. */
export function NoticeLine({ tone = 'warning', action, children }: NoticeLineProps) {
  return (
    <div
      className={clsx(
        'flex flex-wrap items-center justify-end rounded-md pr-1 pl-3',
        tone === 'warning' ? 'tone-notice' : 'bg-wash',
      )}
    >
      <p className="wrap-anywhere min-w-0 grow basis-24 py-1.5 font-medium text-xs sm:text-sm">{children}</p>
      <div className="flex items-center underline-offset-2 *:px-2 *:text-xs *:underline sm:*:text-sm">{action}</div>
    </div>
  );
}

/** Of several notices, shows only the first. The next takes its place once it is dealt with. */
export function FirstNotice({ children }: { children: ReactNode }) {
  return <div className="*:not-first:hidden empty:hidden">{children}</div>;
}
