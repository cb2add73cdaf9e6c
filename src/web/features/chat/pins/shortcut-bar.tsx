import { ChevronDown } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { lazyOverlay } from '#web/lib/lazy-overlay.tsx';
import type { Shortcut } from './shortcut.ts';
import { ShortcutLink } from './shortcut-link.tsx';
import { useShortcuts } from './use-shortcuts.ts';

const ShortcutSheet = lazyOverlay(() => import('./shortcut-sheet.tsx'));

function Segment({ shortcut }: { shortcut: Shortcut }) {
  const { t } = useTranslation();
  const { icon: Icon, caption, title, awaitsMe } = shortcut;
  return (
    <ShortcutLink
      shortcut={shortcut}
      className="grid h-11 min-w-0 grow basis-0 content-center rounded-md px-2 text-left -outline-offset-2 hover:bg-inset"
    >
      <span className="flex min-w-0 items-center gap-1 text-subtle text-xs">
        <Icon className="size-3 shrink-0" />
        <span className="truncate first-letter:uppercase">{caption}</span>
        {awaitsMe && (
          <span role="img" aria-label={t('pins.to_answer')} className="size-1.5 shrink-0 rounded-full bg-primary" />
        )}
      </span>{' '}
      <bdi className="truncate text-start font-semibold text-sm/4.5">{title}</bdi>
    </ShortcutLink>
  );
}

/** One row under the header, however much there is: the next plan, an open poll and the latest pin. A sheet has the rest. */
export function ShortcutBar() {
  const { t } = useTranslation();
  const all = useShortcuts();
  const [isListing, setListing] = useState(false);
  if (all.length === 0 && isListing) setListing(false);
  if (all.length === 0) return null;
  const firsts = all.filter(({ kind }, index) => kind !== all[index - 1]?.kind);
  // The sheet is also where a pin can be read whole, even offline and far back in the thread.
  const hasSheet = all.length > firsts.length || all.some(({ pin }) => pin);
  return (
    // The steps of a search take this row's place, so that the thread keeps its height.
    <section
      aria-label={t('pins.title')}
      className="flex shrink-0 border-border border-b px-1 lg:px-2 [[data-stepper]+&]:hidden"
    >
      {firsts.map((shortcut) => (
        <Segment key={shortcut.kind} shortcut={shortcut} />
      ))}
      {hasSheet && (
        <button
          type="button"
          aria-label={t('pins.all', { total: all.length })}
          onClick={() => setListing(true)}
          className="flex size-11 shrink-0 items-center justify-center rounded-full font-semibold text-sm -outline-offset-2 hover:bg-secondary"
        >
          {all.length > 1 && all.length}
          <ChevronDown className="size-4" />
        </button>
      )}
      {isListing && <ShortcutSheet shortcuts={all} onClose={() => setListing(false)} />}
    </section>
  );
}
