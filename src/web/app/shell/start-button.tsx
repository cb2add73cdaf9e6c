import clsx from 'clsx';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { lazyOverlay } from '#web/lib/lazy-overlay.tsx';

const StartSheet = lazyOverlay(() => import('./start-sheet.tsx'), { texts: ['availability', 'groups'] });

const FIRST_PAGES_OF_TABS = /^\/(calendar|available|events|messages|park)?$/;

/** The one "+" that starts anything. It floats over each tab on a phone, and is in the sidebar on a wide screen. */
export function StartButton() {
  const { t } = useTranslation();
  const [path] = useLocation();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        onClick={() => setOpen(true)}
        className={clsx(
          'flex shrink-0 items-center justify-center gap-2 rounded-full bg-primary font-semibold text-on-primary transition-transform active:scale-95 lg:h-12',
          'right-[max(1rem,env(safe-area-inset-right))] bottom-[calc(5.25rem+env(safe-area-inset-bottom))] z-20 max-lg:fixed max-lg:size-14 max-lg:shadow-float',
          FIRST_PAGES_OF_TABS.test(path) ? 'max-lg:group-has-data-main-action/shell:hidden' : 'max-lg:hidden',
        )}
      >
        <Plus className="size-6 lg:size-5" />
        <span className="max-lg:sr-only">{t('start.button')}</span>
      </button>
      {isOpen && <StartSheet onClose={() => setOpen(false)} />}
    </>
  );
}
