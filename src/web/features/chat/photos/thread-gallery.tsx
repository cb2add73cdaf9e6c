import { Images } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { groupBy } from '#core/group-by.ts';
import { dateAt } from '#core/time/zone.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Skeleton } from '#web/ui/loading.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { useThread } from '../thread/thread-context.ts';
import { type Entry, useEntries } from './entries.ts';
import { PhotoGrid } from './photo-grid.tsx';
import { type Pages, useChatPhotos } from './use-chat-photos.ts';
import { Viewer } from './viewer.tsx';

/** Stands for the photos that are still to come, and asks for them when it is scrolled to. */
function NextPage({ onSeen }: { onSeen: () => void }) {
  const element = useRef<HTMLDivElement>(null);
  const ask = useEffectEvent(onSeen);
  useEffect(() => {
    const observer = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && ask());
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={element}>
      <Skeleton />
    </div>
  );
}

function End({ pages, isEmpty }: { pages: Pages; isEmpty: boolean }) {
  const { t } = useTranslation();
  if (pages.hasFailed) {
    return (
      <Notice tone="error" action={<Button onClick={pages.load}>{t('common.retry')}</Button>}>
        {t(isEmpty ? 'photos.failed' : 'photos.rest_failed')}
      </Notice>
    );
  }
  if (pages.hasMore) return <NextPage key={pages.edge} onSeen={pages.load} />;
  if (pages.isLoading) return <Skeleton />;
  return isEmpty && <EmptyState icon={Images} title={t('photos.none')} hint={t('photos.none_hint')} />;
}

/** Every photo of the open chat, newest first and by month. */
export default function ThreadGallery({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { conversation, live, jumpTo } = useThread();
  const [head] = useState(Math.max(conversation.seq, live.store.get().head));
  const { messages, earlier } = useChatPhotos({ around: head, isFromLatest: true });
  const entries = useEntries(messages.toReversed());
  const [viewed, view] = useState<Entry>();
  const monthOf = ({ message }: Entry) => formats.date(dateAt(formats.zone, Date.parse(message.createdAt)), 'month');
  return (
    <>
      <Dialog isWide title={t('album.gallery')} onClose={onClose}>
        {[...groupBy(entries, monthOf)].map(([month, ofMonth]) => (
          <section key={month} className="grid gap-2">
            <h3 className="first-letter:uppercase">{month}</h3>
            <PhotoGrid entries={ofMonth} onOpen={view} />
          </section>
        ))}
        <End pages={earlier} isEmpty={entries.length === 0} />
      </Dialog>
      {viewed && (
        <Viewer
          entries={entries}
          first={viewed}
          onNearEnd={() => earlier.hasMore && earlier.load()}
          onShowInChat={({ seq }) => {
            onClose();
            jumpTo(seq);
          }}
          onClose={() => view(undefined)}
        />
      )}
    </>
  );
}
