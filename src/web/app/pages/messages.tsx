import { useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { MessagesSquare } from 'lucide-react';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'wouter';
import { ListPane } from '#web/features/chat/list/list-pane.tsx';
import { ChatParts } from '#web/features/chat/parts-context.ts';
import { DirectPane, ThreadPane } from '#web/features/chat/thread/thread-pane.tsx';
import { blocksQuery } from '#web/features/friends/queries.ts';
import { lazyOverlay } from '#web/lib/lazy-overlay.tsx';
import { lazyPart } from '#web/lib/lazy-part.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Skeleton } from '#web/ui/loading.tsx';
import { DocumentTitle } from '#web/ui/page.tsx';
import { SharingPrompt } from '../joining/sharing-prompt.tsx';

const GroupSheet = lazyOverlay(() => import('../group-sheet.tsx'), {
  texts: ['friends', 'finder', 'meetups', 'meetups-rhythms', 'groups-link'],
});

const ChatCard = lazyPart(async () => ({ default: (await import('#web/features/plans/chat-card.tsx')).ChatCard }), {
  texts: ['plans', 'plans-invitation', 'plans-polls', 'finder'],
  fallback: <Skeleton />,
});

const MissedPlans = lazyPart(() => import('#web/features/plans/missed-plans.tsx'));

const PARTS = { MissedPlans, PlanCard: ChatCard, GroupDialog: GroupSheet, SharingPrompt };
const PANE = 'flex min-h-0 min-w-0 flex-col';

/** `/messages/:friendId`, `/messages/group/:id` and `/messages/chat/:id` are one page, so the list keeps its place. */
export default function MessagesPage() {
  const { t } = useTranslation();
  const { first, second } = useParams();
  // These parts are fetched early, so that they are there if the network then goes. The list of chats leaves that to
  // the service worker where there is one, because running their code would make the list slow to answer a tap.
  useEffect(() => {
    if (first || !('serviceWorker' in navigator)) for (const part of [ChatCard, MissedPlans]) part.preload();
  }, [first]);
  // Wait for the list of blocks, or a blocked person's messages would show for a moment.
  if (!useQuery(blocksQuery).isFetched) return <Skeleton className="h-96" />;
  return (
    <div className="grid min-h-0 grow grid-rows-[minmax(0,1fr)] gap-4 lg:grid-cols-[19rem_1fr] xl:grid-cols-[22rem_1fr]">
      <ChatParts value={PARTS}>
        <div className={clsx(PANE, first && 'max-lg:hidden')}>
          <ListPane />
        </div>
        <div
          className={clsx(
            PANE,
            'justify-center overflow-hidden bg-card lg:rounded-lg lg:shadow-card',
            !first && 'max-lg:hidden',
          )}
        >
          {second && <ThreadPane key={second} id={second} />}
          {first && !second && <DirectPane key={first} friendId={first} />}
          {!first && (
            <>
              <DocumentTitle>{t('nav.messages')}</DocumentTitle>
              <EmptyState icon={MessagesSquare} title={t('chat.choose')} hint={t('chat.none_hint')} />
            </>
          )}
        </div>
      </ChatParts>
    </div>
  );
}
