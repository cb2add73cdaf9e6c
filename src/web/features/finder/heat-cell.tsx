import clsx from 'clsx';
import { Check } from 'lucide-react';
import type { Turnout } from '#core/availability/outlook.ts';

type Count = Pick<Turnout, 'free' | 'unknown'> & { total: number };

const WARMTH = ['bg-(--heat-1)', 'bg-(--heat-2)', 'bg-(--heat-3)'];

function lookOf({ free, unknown, total }: Count): string | undefined {
  if (free === total) return 'bg-success text-card';
  if (free === 0) return unknown > 0 ? 'tone-blank' : 'bg-muted text-subtle';
  return WARMTH[Math.floor(((free - 1) / (total - 1)) * WARMTH.length)];
}

/** The more people are free, the deeper the green. The number says the same without colour. */
export function HeatCell(count: Count) {
  const { free, unknown, total } = count;
  return (
    <span
      aria-hidden="true"
      className={clsx('grid h-full place-items-center rounded-sm font-semibold text-xs', lookOf(count))}
    >
      {free === total ? <Check className="size-3.5" strokeWidth={3} /> : `${free || ''}${unknown > 0 ? '?' : ''}`}
    </span>
  );
}
