import { Pause, Play } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Message } from '#contract/chat/messages.ts';
import { REPEATABLE } from '#web/ui/double-taps.ts';
import { AlbumGrid } from './album-grid.tsx';
import { type Entry, entriesOf } from './entries.ts';
import { openPhoto } from './overlays.tsx';
import { SIGN, Tile } from './tile.tsx';
import { usePlaying } from './use-playing.ts';

function Animation({ entry }: { entry: Entry }) {
  const { t } = useTranslation();
  const { isPlaying, toggle } = usePlaying(entry.photo);
  const Icon = isPlaying ? Pause : Play;
  return (
    <div>
      <Tile entry={entry} isPlaying={isPlaying} onOpen={openPhoto} />
      <button
        type="button"
        {...REPEATABLE}
        aria-label={t(isPlaying ? 'album.stop' : 'album.play')}
        onClick={toggle}
        className="absolute top-0 left-0 z-1 flex h-11 items-start rounded-md p-1.5"
      >
        <span className={SIGN}>
          <Icon className="size-3 fill-current" />
          {t('chat.gif')}
        </span>
      </button>
    </div>
  );
}

/** A message's photos. An animation plays here only if it is alone, so that an album does not flicker. */
export function Album({ message }: { message: Message }) {
  const { photo } = message;
  if (!photo) return null;
  return (
    <AlbumGrid photos={entriesOf(message)} proportions={photo.width / photo.height}>
      {(entry) =>
        entry.photo.isAnimated && entry.total === 1 ? (
          <Animation entry={entry} />
        ) : (
          <Tile entry={entry} onOpen={openPhoto} />
        )
      }
    </AlbumGrid>
  );
}
