import { useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { MessagesSquare } from 'lucide-react';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'wouter';
import { ListPane } from '#web/features/chat/list/list-pane.tsx';
import { blocksQuery } from '#web/features/friends/queries.ts';
import { lazyPart } from '#web/lib/lazy-part.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Skeleton } from '#web/ui/loading.tsx';
import { DocumentTitle } from '#web/ui/page.tsx';

// The list opens without the code of a thread, which is most of the chat's.
const OpenChat = lazyPart(() => import('../open-chat.tsx'), { fallback: <Skeleton className="m-4 grow" /> });

const PANE = 'flex min-h-0 min-w-0 flex-col';

/** `/messages/:friendId`, `/messages/group/:id` and `/messages/chat/:id` are one page, so the list keeps its place. */
export default function MessagesPage() {
  const { t } = useTranslation();
  const { first, second } = useParams();
  // A service worker keeps that code for when the network goes. Running it now would make the list slow to answer a tap.
  useEffect(() => {
    if (first || !('serviceWorker' in navigator)) OpenChat.preload();
  }, [first]);
  // Wait for the list of blocks, or a blocked person's messages would show for a moment.
  if (!useQuery(blocksQuery).isFetched) return <Skeleton className="h-96" />;
  return (
    <div className="grid min-h-0 grow grid-rows-[minmax(0,1fr)] gap-4 lg:grid-cols-[19rem_1fr] xl:grid-cols-[22rem_1fr]">
      <div className={clsx(PANE, first && 'max-lg:hidden')} onPointerOver={OpenChat.preload}>
        <ListPane />
      </div>
      <div
        className={clsx(
          PANE,
          'relative justify-center overflow-hidden bg-card lg:rounded-lg lg:shadow-card',
          !first && 'max-lg:hidden',
        )}
      >
        {first && <OpenChat id={second} friendId={first} />}
        {!first && (
          <>
            <DocumentTitle>{t('nav.messages')}</DocumentTitle>
            <EmptyState icon={MessagesSquare} title={t('chat.choose')} hint={t('chat.none_hint')} />
          </>
        )}
      </div>
    </div>
  );
}
