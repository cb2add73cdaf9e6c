import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import { COVERED_LABEL, COVERING_INPUT } from './choice.tsx';

interface SwitchProps {
  label: string;
  hint?: string;
  icon?: LucideIcon;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, hint, icon: Icon, checked, onChange }: SwitchProps) {
  return (
    <label className={clsx(COVERED_LABEL, 'flex min-h-11 items-center justify-between gap-3 rounded-sm')}>
      {Icon && <Icon className="size-5 shrink-0" />}
      <span className="min-w-0 grow text-sm">
        <span className="font-semibold">{label}</span>
        {hint && <span className="block text-subtle">{hint}</span>}
      </span>
      <span
        className={clsx('w-12 shrink-0 rounded-full p-1 transition-colors', checked ? 'bg-primary' : 'bg-subtle/75')}
      >
        <span className={clsx('block size-5 rounded-full bg-card transition-transform', checked && 'translate-x-5')} />
      </span>
      <input
        type="checkbox"
        role="switch"
        aria-checked={checked}
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
        className={COVERING_INPUT}
      />
    </label>
  );
}
