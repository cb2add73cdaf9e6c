import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';

interface PillSelectProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  children: ReactNode;
}

/** A filter above a list. Its label is not shown, so each option must make sense by itself. */
export function PillSelect({ label, value, onChange, children }: PillSelectProps) {
  return (
    <span className="relative flex min-w-0 items-center">
      <select
        aria-label={label}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        className="field-sizing-content h-11 min-w-0 cursor-pointer appearance-none rounded-full border border-border bg-card pr-9 pl-4 font-semibold text-base"
      >
        {children}
      </select>
      <ChevronDown className="pointer-events-none absolute right-3 size-4" />
    </span>
  );
}
