import { X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { BlobImage } from '#web/ui/blob-image.tsx';
import type { LocalPhoto } from '../outbox/outgoing.ts';

interface PhotoStripProps {
  photos: LocalPhoto[];
  onRemove: (index: number) => void;
}

/** The photos that will go with what is being written. */
export function PhotoStrip({ photos, onRemove }: PhotoStripProps) {
  const { t } = useTranslation();
  if (photos.length === 0) return null;
  return (
    <ul aria-label={t('composer.photos')} className="mb-2 flex gap-2 overflow-x-auto overscroll-x-contain px-1">
      {photos.map(({ clientId, blob }, index) => (
        <li key={clientId} className="relative shrink-0">
          <BlobImage blob={blob} alt="" className="size-20 rounded-md bg-inset object-cover" />
          <button
            type="button"
            aria-label={photos.length > 1 ? t('composer.remove_one', { place: index + 1 }) : t('composer.remove')}
            onClick={() => onRemove(index)}
            className="absolute top-0 right-0 grid size-11 items-start justify-end rounded-md p-1 -outline-offset-2"
          >
            <X className="size-6 rounded-full bg-card p-1 shadow-card" />
          </button>
        </li>
      ))}
    </ul>
  );
}
