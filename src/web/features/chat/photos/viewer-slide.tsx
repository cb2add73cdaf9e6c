import { ImageOff } from 'lucide-react';
import { type PointerEvent, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ImageSlide, type RenderSlideProps } from 'yet-another-react-lightbox';
import type { Photo } from '#contract/chat/photo.ts';
import { useOnReconnect } from '#web/lib/socket/on-reconnect.ts';
import { usePlaying } from './use-playing.ts';

declare module 'yet-another-react-lightbox' {
  interface SlideImage {
    photo: Photo;
  }
}

/** How far a finger may slip, in pixels, for its press still to be a tap. */
const SLIP = 8;

/** `onClick` would not do, because the photo follows a mouse that drags it, and so every drag ends with a click. */
function useTap(onTap: () => void) {
  const start = useRef({ x: 0, y: 0 });
  return {
    onPointerDown({ clientX: x, clientY: y }: PointerEvent) {
      start.current = { x, y };
    },
    onPointerUp({ clientX, clientY, button }: PointerEvent) {
      if (button === 0 && Math.hypot(clientX - start.current.x, clientY - start.current.y) < SLIP) onTap();
    },
  };
}

/** The preview is already on the device, so it stands in until the full photo has come, or if that fails to. */
export function ViewerSlide({ slide, offset, onTap }: RenderSlideProps & { onTap: () => void }) {
  const { t } = useTranslation();
  const { url, previewUrl = url, isAnimated, width, height } = slide.photo;
  const src = usePlaying(slide.photo).isPlaying || !isAnimated ? url : previewUrl;
  const [status, setStatus] = useState<'loading' | 'loaded' | 'failed'>('loading');
  const tap = useTap(onTap);
  useOnReconnect(() => status === 'failed' && setStatus('loading'));
  return (
    <>
      {status !== 'loaded' && (
        <span
          style={{ backgroundImage: `url("${previewUrl}")`, maxWidth: width, maxHeight: height }}
          className="absolute size-full bg-center bg-contain bg-no-repeat"
        />
      )}
      {status === 'failed' ? (
        <p className="tone-over-picture relative m-4 flex items-center gap-2 rounded-md px-4 py-3 text-sm">
          <ImageOff className="size-5 shrink-0" />
          {t('photos.not_loaded')}
        </p>
      ) : (
        <ImageSlide
          slide={{ ...slide, src }}
          offset={offset}
          style={{ position: 'relative' }}
          imageProps={tap}
          onLoad={() => setStatus('loaded')}
          onError={() => setStatus('failed')}
        />
      )}
    </>
  );
}
