import { useTranslation } from 'react-i18next';
import { joinSharedText } from '#core/text/shared-text.ts';
import { countPhotos } from '#web/features/chat/photos/summary.ts';
import type { IncomingShare } from '#web/lib/device/incoming-share.ts';
import { BlobImage } from '#web/ui/blob-image.tsx';

/** Each is a whole photo from a camera, which a phone is slow to draw. */
const MOST_SHOWN = 4;

export function SharedPreview({ share }: { share: IncomingShare }) {
  const { t } = useTranslation();
  const { files } = share;
  const text = joinSharedText(share);
  return (
    <section aria-label={t('sharing_in.what')} className="grid gap-3 rounded-lg bg-card p-4 shadow-card">
      {files.length > 0 && (
        <div className="flex flex-wrap items-center gap-1.5">
          {files.slice(0, MOST_SHOWN).map((file, index) => (
            <BlobImage key={index} blob={file} alt="" className="size-14 rounded-sm bg-inset object-cover" />
          ))}
          <p className="ml-1.5 font-semibold text-sm">{countPhotos(files.length)}</p>
        </div>
      )}
      {text && (
        <p dir="auto" className="wrap-anywhere line-clamp-3 whitespace-pre-line">
          {text}
        </p>
      )}
    </section>
  );
}
