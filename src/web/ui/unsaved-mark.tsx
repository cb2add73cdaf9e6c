import clsx from 'clsx';
import { LoaderCircle } from 'lucide-react';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { countChanges, countUnsaved, editedForms, writes } from '#web/lib/api/writes.ts';
import { useToast } from '#web/lib/toast.ts';

/** Most writes are over by then, and a mark for each tap would only flicker. */
const DELAY = 1500;

function useWarningBeforeClosing(isNeeded: boolean): void {
  useEffect(() => {
    if (!isNeeded) return;
    const warn = (event: Event) => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [isNeeded]);
}

function subscribeToUnsaved(listener: () => void): () => void {
  const endings = [writes.subscribe(listener), editedForms.subscribe(listener)];
  return () => {
    for (const end of endings) end();
  };
}

/** Says that changes are still on their way, since their previews look just like what is saved. */
export function UnsavedMark() {
  const { t } = useTranslation();
  const count = useSyncExternalStore(writes.subscribe, countChanges, countChanges);
  const isWaiting = count > 0;
  const [isLate, setLate] = useState(false);
  const hasToast = useToast() !== undefined;
  useWarningBeforeClosing(useSyncExternalStore(subscribeToUnsaved, countUnsaved, countUnsaved) > 0);
  useEffect(() => {
    setLate(false);
    if (!isWaiting) return;
    const timer = setTimeout(() => setLate(true), DELAY);
    return () => clearTimeout(timer);
  }, [isWaiting]);
  // A live region is the one thing that an open dialog does not hide from screen readers.
  return (
    <div
      aria-live="polite"
      className={clsx(
        'pointer-events-none fixed inset-x-3 top-[max(0.75rem,env(safe-area-inset-top))] z-50 flex justify-center',
        hasToast && 'max-sm:mt-24',
      )}
    >
      {isWaiting && isLate && (
        <p className="flex animate-rise items-center gap-2 rounded-full bg-foreground px-4 py-2 font-semibold text-background text-sm shadow-float">
          <LoaderCircle className="size-4 shrink-0 animate-spin" />
          {t('saving.not_yet', { count })}
        </p>
      )}
    </div>
  );
}
