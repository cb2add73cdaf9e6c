import clsx from 'clsx';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useController, useNavigationState } from 'yet-another-react-lightbox';
import { REPEATABLE } from '#web/ui/double-taps.ts';

export function Arrow({ way }: { way: 'prev' | 'next' }) {
  const { t } = useTranslation();
  const controller = useController();
  const { prevDisabled, nextDisabled } = useNavigationState();
  const Icon = way === 'prev' ? ChevronLeft : ChevronRight;
  if (way === 'prev' ? prevDisabled : nextDisabled) return null;
  return (
    <button
      type="button"
      {...REPEATABLE}
      aria-label={t(way === 'prev' ? 'photos.previous' : 'photos.next')}
      onClick={() => controller[way]()}
      className={clsx(
        'tone-over-picture absolute top-1/2 grid size-11 -translate-y-1/2 place-items-center rounded-full',
        way === 'prev' ? 'left-2' : 'right-2',
      )}
    >
      <Icon className="size-6" />
    </button>
  );
}
