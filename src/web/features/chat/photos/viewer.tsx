import { replaceEqualDeep } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import Lightbox, { type SlideImage, type ZoomRef } from 'yet-another-react-lightbox';
import Zoom from 'yet-another-react-lightbox/plugins/zoom';
import type { Message } from '#contract/chat/messages.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { Question } from '#web/ui/confirm.tsx';
import { useOutbox } from '../outbox/use-outbox.ts';
import { type Entry, labelOf } from './entries.ts';
import { Arrow } from './viewer-arrow.tsx';
import { ViewerBars } from './viewer-bars.tsx';
import { inOurDialog } from './viewer-frame.tsx';
import { ViewerSlide } from './viewer-slide.tsx';
import 'yet-another-react-lightbox/styles.css';

/** More photos are asked for while this many are still to be swiped through. */
const MARGIN = 5;
const BUTTON_ZOOM = 2.5;
const PLUGINS = [inOurDialog, Zoom];

/** The lightbox drops its zoom whenever it is given another list, so the list stays the same while its photos do. */
function useSlides(entries: Entry[]): SlideImage[] {
  const wanted = entries.map((entry) => {
    const { url, width, height } = entry.photo;
    return { src: url, width, height, alt: labelOf(entry), photo: entry.photo };
  });
  const [kept, keep] = useState(wanted);
  const slides = replaceEqualDeep(kept, wanted);
  if (slides !== kept) keep(slides);
  return slides;
}

/** Follows one photo while others come and go around it. If it goes itself, its neighbour takes its place. */
function usePlace(entries: Entry[], first: Entry) {
  const [place, setPlace] = useState({ url: first.photo.url, index: 0 });
  const found = entries.findIndex(({ photo }) => photo.url === place.url);
  const index = found >= 0 ? found : Math.min(place.index, entries.length - 1);
  const moveTo = (index: number) => setPlace({ url: entries[index]?.photo.url ?? '', index });
  if (index >= 0 && (found < 0 || index !== place.index)) moveTo(index);
  return { index, moveTo };
}

interface ViewerProps {
  entries: Entry[];
  first: Entry;
  onNearStart?: () => void;
  onNearEnd?: () => void;
  /** The viewer closes before this is called. */
  onShowInChat: (message: Message) => void;
  onClose: () => void;
}

export function Viewer({ entries, first, onNearStart, onNearEnd, onShowInChat, onClose }: ViewerProps) {
  const { t } = useTranslation();
  const myId = useAccount().user.id;
  const { changes } = useOutbox();
  const slides = useSlides(entries);
  const { index, moveTo } = usePlace(entries, first);
  const zoom = useRef<ZoomRef>(null);
  const [isZoomed, setZoomed] = useState(false);
  const [isBare, setBare] = useState(false);
  const [doomed, setDoomed] = useState<{ message: Message; photoId: string }>();
  const entry = entries[index];
  useEffect(() => {
    if (!entry) onClose();
  }, [entry, onClose]);
  if (!entry) return null;

  const { message, photo } = entry;
  const photoId = message.sender?.id === myId && entry.total > 1 ? photo.id : undefined;
  function onView({ index }: { index: number }) {
    moveTo(index);
    if (index < MARGIN) onNearStart?.();
    if (index >= entries.length - MARGIN) onNearEnd?.();
  }
  const bars = (
    <ViewerBars
      entry={entry}
      isHidden={isBare}
      isZoomed={isZoomed}
      onZoom={() => zoom.current?.changeZoom(isZoomed ? 1 : BUTTON_ZOOM)}
      onShowInChat={() => {
        onClose();
        onShowInChat(message);
      }}
      onRemove={photoId ? () => setDoomed({ message, photoId }) : undefined}
      onClose={onClose}
    />
  );
  return (
    <>
      <Lightbox
        open
        close={onClose}
        slides={slides}
        index={index}
        plugins={PLUGINS}
        carousel={{ finite: true, padding: 0, preload: 1, spacing: '16px' }}
        controller={{ closeOnPullDown: true, closeOnEscape: false }}
        zoom={{ ref: zoom, maxZoomPixelRatio: 3, scrollToZoom: true }}
        toolbar={{ buttons: [] }}
        on={{ view: onView, zoom: ({ zoom }) => setZoomed(zoom > 1) }}
        labels={{
          Slide: t('chat.photo'),
          Carousel: t('photos.carousel'),
          'Photo gallery': t('album.gallery'),
          '{index} of {total}': t('photos.place', { place: '{index}', total: '{total}' }),
        }}
        render={{
          slide: (props) => <ViewerSlide {...props} onTap={() => setBare(!isBare)} />,
          buttonPrev: () => !isBare && <Arrow way="prev" />,
          buttonNext: () => !isBare && <Arrow way="next" />,
          buttonZoom: () => null,
          controls: () => bars,
        }}
      />
      {doomed && (
        <Question
          title={t('photos.remove_title')}
          description={t('photos.remove_hint')}
          action={t('chat.delete')}
          onConfirm={() => void changes.add(doomed.message, { kind: 'photo_removal', photoId: doomed.photoId })}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </>
  );
}
