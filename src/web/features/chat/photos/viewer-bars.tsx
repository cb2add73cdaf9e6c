import clsx from 'clsx';
import { Download, type LucideIcon, MessageCircle, Pause, Play, Trash2, X, ZoomIn, ZoomOut } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { dateAt } from '#core/time/zone.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { REPEATABLE } from '#web/ui/double-taps.ts';
import { useDayNames, useWording } from '../wording.ts';
import type { Entry } from './entries.ts';
import { usePlaying } from './use-playing.ts';

const BAR = 'tone-over-picture absolute inset-x-0 transition-opacity';
const HIDDEN = 'not-has-focus-visible:pointer-events-none not-has-focus-visible:opacity-0';
const ROUND = 'grid size-11 shrink-0 place-items-center rounded-full hover:bg-current/15';

interface ActionProps {
  icon: LucideIcon;
  label: string;
  onClick: () => void;
}

function Action({ icon: Icon, label, ...button }: ActionProps) {
  return (
    <button type="button" aria-label={label} title={label} className={ROUND} {...button}>
      <Icon className="size-5" />
    </button>
  );
}

interface ViewerBarsProps {
  entry: Entry;
  isHidden: boolean;
  isZoomed: boolean;
  onZoom: () => void;
  onShowInChat: () => void;
  /** Only the sender of an album has this. */
  onRemove?: () => void;
  onClose: () => void;
}

/** Who sent the photo and when, above it. Its caption and what can be done with it, below. */
export function ViewerBars({ entry, isHidden, isZoomed, onZoom, onShowInChat, onRemove, onClose }: ViewerBarsProps) {
  const { t } = useTranslation();
  const { zone, time } = useFormats();
  const { nameOf, textOf } = useWording();
  const { message, photo, place, total } = entry;
  const { isPlaying, toggle } = usePlaying(photo);
  const sentAt = Date.parse(message.createdAt);
  const day = useDayNames().dayOf(message.createdAt, 'full');
  return (
    <>
      <div
        className={clsx(
          BAR,
          isHidden && HIDDEN,
          'top-0 flex items-center gap-1 p-2 pt-[max(0.5rem,env(safe-area-inset-top))]',
        )}
      >
        <Action icon={X} label={t('common.close')} onClick={onClose} />
        <p className="min-w-0 grow">
          <bdi className="block truncate font-semibold">{nameOf(message.sender)}</bdi>{' '}
          <time dateTime={message.createdAt} className="block truncate text-xs first-letter:uppercase">
            {day}, {time(sentAt)}
          </time>
        </p>
        {total > 1 && <p className="shrink-0 px-2 text-sm tabular-nums">{t('photos.place', { place, total })}</p>}
      </div>
      <div className={clsx(BAR, isHidden && HIDDEN, 'bottom-0 p-2 pb-[max(0.5rem,env(safe-area-inset-bottom))]')}>
        <div className="mx-auto max-w-2xl">
          {message.content && (
            <p dir="auto" className="wrap-anywhere mx-3 my-1 line-clamp-4 whitespace-pre-line [unicode-bidi:plaintext]">
              {textOf(message)}
            </p>
          )}
          <div className="flex items-center">
            <button
              type="button"
              onClick={onShowInChat}
              className="mr-auto flex min-h-11 min-w-0 items-center gap-2 rounded-full px-3 text-left font-semibold text-sm leading-tight hover:bg-current/15"
            >
              <MessageCircle className="size-5 shrink-0" />
              {t('photos.show_in_chat')}
            </button>
            {photo.isAnimated && (
              <Action
                {...REPEATABLE}
                icon={isPlaying ? Pause : Play}
                label={t(isPlaying ? 'album.stop' : 'album.play')}
                onClick={toggle}
              />
            )}
            <Action
              icon={isZoomed ? ZoomOut : ZoomIn}
              label={t(isZoomed ? 'photos.zoom_out' : 'photos.zoom_in')}
              onClick={onZoom}
            />
            <a
              href={photo.url}
              download={`bientot-${dateAt(zone, sentAt)}-${message.seq}-${place}.webp`}
              aria-label={t('photos.download')}
              title={t('photos.download')}
              className={ROUND}
            >
              <Download className="size-5" />
            </a>
            {onRemove && <Action icon={Trash2} label={t('photos.remove')} onClick={onRemove} />}
          </div>
        </div>
      </div>
    </>
  );
}
