import { useEffect, useEffectEvent, useState } from 'react';
import { SECOND } from '#core/time/instant.ts';
import { useAttachment } from '#web/features/chat/attachment/use-attachment.ts';

const COPY_DEADLINE = 20 * SECOND;

/**
 * The photo of a plan's form. An image belongs to one plan and one account, so the photo of an earlier plan is fetched
 * and uploaded anew. If it can't be fetched, the form shows the drawn cover, which is then what the plan gets.
 */
export function useCoverPhoto(savedUrl?: string | null, urlToCopy?: string | null) {
  const photo = useAttachment(savedUrl ?? undefined);
  const [source, setSource] = useState(urlToCopy);
  const attach = useEffectEvent(photo.attach);
  useEffect(() => {
    if (!source) return;
    let isWanted = true;
    void fetch(source, { signal: AbortSignal.timeout(COPY_DEADLINE) })
      .then((reply) => (reply.ok ? reply.blob() : undefined))
      .catch(() => undefined)
      .then((blob) => {
        if (isWanted && blob) attach(new File([blob], 'cover.webp', { type: blob.type }));
        setSource(undefined);
      });
    return () => {
      isWanted = false;
    };
  }, [source]);
  return {
    ...photo,
    isUploading: photo.isUploading || Boolean(source),
    attach(file: File) {
      setSource(undefined);
      photo.attach(file);
    },
    remove() {
      setSource(undefined);
      photo.remove();
    },
  };
}
