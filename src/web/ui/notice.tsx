import clsx from 'clsx';
import { CircleAlert, Info, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

const TONES = { info: 'bg-inset text-subtle', warning: 'tone-notice', error: 'tone-coral' };

interface NoticeProps {
  tone?: keyof typeof TONES;
  icon?: LucideIcon;
  title?: string;
  action?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone = 'info', icon, title, action, children }: NoticeProps) {
  const Icon = icon ?? (tone === 'info' ? Info : CircleAlert);
  return (
    <div
      role={tone === 'error' ? 'alert' : undefined}
      className={clsx('flex flex-wrap items-center justify-end gap-3 rounded-md px-4 py-3 text-sm', TONES[tone])}
    >
      <div className="flex min-w-0 grow basis-56 gap-3">
        <Icon className="mt-0.5 size-4 shrink-0" />
        <div className="min-w-0">
          {title && <p className="font-semibold">{title}</p>}
          {children}
        </div>
      </div>
      {action}
    </div>
  );
}
