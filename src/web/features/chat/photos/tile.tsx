import { ImageOff } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useOnReconnect } from '#web/lib/socket/on-reconnect.ts';
import { type Entry, labelOf } from './entries.ts';

export const SIGN = 'tone-over-picture flex items-center gap-1 rounded-full px-2 py-0.5 font-bold text-2xs';

/** The image would cover an outline. This ring has two colours, so that one of them shows on any photo. */
const FOCUS_RING =
  'outline-none after:absolute after:inset-0 after:inset-ring-card after:border-foreground focus-visible:after:inset-ring-2 focus-visible:after:border-3';

interface TileProps {
  entry: Entry;
  /** Set it for an animation that has its own button to play it. Otherwise the tile is a still, marked "GIF". */
  isPlaying?: boolean;
  onOpen: (entry: Entry) => void;
}

/** A photo's preview, which fills its parent and opens the viewer. */
export function Tile({ entry, isPlaying, onOpen }: TileProps) {
  const { t } = useTranslation();
  const { url, previewUrl = url, isAnimated } = entry.photo;
  const source = isPlaying ? url : previewUrl;
  const [failed, setFailed] = useState<string>();
  // A failure that is not drawn yet must stand, or the broken image would stay and never be asked for again.
  useOnReconnect(() => failed && setFailed(undefined));
  return (
    <button
      type="button"
      onClick={() => onOpen(entry)}
      className={`relative block size-full bg-secondary ${FOCUS_RING}`}
    >
      {failed === source ? (
        <span className="absolute inset-0 flex flex-col items-center justify-center gap-1.5 p-2 text-foreground text-xs">
          <ImageOff className="size-6 text-subtle" />
          <span className="sr-only">{labelOf(entry)}</span> {t('album.not_loaded')}
        </span>
      ) : (
        <img
          loading="lazy"
          src={source}
          alt={labelOf(entry)}
          draggable={false}
          onError={() => setFailed(source)}
          className="absolute inset-0 size-full object-cover text-transparent [-webkit-touch-callout:none]"
        />
      )}
      {isAnimated && isPlaying === undefined && (
        <span className={`${SIGN} absolute top-1.5 left-1.5`}>{t('chat.gif')}</span>
      )}
    </button>
  );
}
