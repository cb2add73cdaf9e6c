import clsx from 'clsx';
import { t } from 'i18next';
import { Check, Contrast, type LucideIcon, Moon, X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Status } from '#core/availability/status.ts';

/** Colour is never the only cue: each status also has a sign and a word. */
const LOOKS: Record<Status, { tone: string; icon?: LucideIcon }> = {
  available: { tone: 'tone-green', icon: Check },
  tentative: { tone: 'tone-amber', icon: Contrast },
  partly: { tone: 'tone-amber', icon: Contrast },
  busy: { tone: 'tone-coral', icon: X },
  unavailable: { tone: 'tone-grey', icon: Moon },
  unknown: { tone: 'tone-blank' },
};

/** The greens of a count of free people, from few to many. */
export const WARMTH = ['bg-(--heat-1)', 'bg-(--heat-2)', 'bg-(--heat-3)'];

export const toneOf = (status: Status) => LOOKS[status].tone;

interface Described {
  status: Status;
}

export const wordFor = ({ status }: Described) => t(`status.${status}`);

export function StatusIcon({ status }: Described) {
  const Icon = LOOKS[status].icon;
  if (Icon) return <Icon className="size-3 shrink-0" strokeWidth={3} />;
  return (
    <span
      aria-hidden="true"
      className="grid size-3 shrink-0 place-content-center font-bold text-2xs leading-none before:content-['?']"
    />
  );
}

export function StatusBadge({ status }: Described) {
  const { t } = useTranslation();
  return (
    <span
      className={clsx(
        'inline-flex h-7 shrink-0 items-center gap-1.5 rounded-full px-2.5 font-semibold text-xs',
        toneOf(status),
      )}
    >
      <StatusIcon status={status} />
      {t(`status.${status}`)}
    </span>
  );
}

export function StatusSwatch({ status }: Described) {
  return (
    <span className={clsx('grid size-5 shrink-0 place-items-center rounded-sm', toneOf(status))}>
      <StatusIcon status={status} />
    </span>
  );
}
