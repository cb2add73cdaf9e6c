import { useTranslation } from 'react-i18next';
import { useStore } from '#web/lib/store.ts';
import { BlobImage } from '#web/ui/blob-image.tsx';
import type { Outgoing } from '../outbox/outgoing.ts';
import { useIsHeldUp, useOutbox } from '../outbox/use-outbox.ts';
import { AlbumGrid } from '../photos/album-grid.tsx';

function UploadRing({ fraction }: { fraction: number }) {
  const { t } = useTranslation();
  const percent = Math.round(fraction * 100);
  return (
    <span
      role="progressbar"
      aria-label={t('waiting.uploading')}
      aria-valuenow={percent}
      className="absolute inset-0 m-auto grid size-16 place-items-center rounded-full bg-card font-semibold text-foreground text-xs shadow-float"
    >
      <svg aria-hidden viewBox="0 0 64 64" className="absolute -rotate-90 fill-none stroke-4">
        <circle cx="32" cy="32" r="26" className="stroke-secondary" />
        <circle
          cx="32"
          cy="32"
          r="26"
          pathLength={100}
          strokeDasharray={`${percent} 100`}
          className="stroke-primary transition-[stroke-dasharray]"
        />
      </svg>
      {t('waiting.percent', { percent })}
    </span>
  );
}

export function WaitingPhotos({ outgoing: { clientId, photos, problem } }: { outgoing: Outgoing }) {
  const { t } = useTranslation();
  const progress = useStore(useOutbox().uploadProgress)[clientId];
  const isUploading = !useIsHeldUp() && !problem;
  return (
    <div className="relative">
      <AlbumGrid photos={photos} proportions={photos[0]?.proportions}>
        {(photo) => <BlobImage key={photo.clientId} blob={photo.blob} alt={t('chat.photo')} className="object-cover" />}
      </AlbumGrid>
      {isUploading && <UploadRing fraction={progress?.fraction ?? 0} />}
    </div>
  );
}
