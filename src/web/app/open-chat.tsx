import { useEffect, useMemo } from 'react';
import { ChatParts } from '#web/features/chat/parts-context.ts';
import { DirectPane, ThreadPane } from '#web/features/chat/thread/thread-pane.tsx';
import { usePlanShortcuts } from '#web/features/plans/use-plan-shortcuts.ts';
import { lazyOverlay } from '#web/lib/lazy-overlay.tsx';
import { lazyPart } from '#web/lib/lazy-part.tsx';
import { Skeleton } from '#web/ui/loading.tsx';
import { SharingPrompt } from './joining/sharing-prompt.tsx';

const GroupSheet = lazyOverlay(() => import('./group-sheet.tsx'), {
  texts: ['friends', 'finder', 'meetups', 'meetups-rhythms', 'groups-link'],
});

const ChatCard = lazyPart(async () => ({ default: (await import('#web/features/plans/chat-card.tsx')).ChatCard }), {
  texts: ['plans', 'plans-invitation', 'plans-polls', 'finder'],
  // A bubble is only as wide as what it holds, so this takes the card's width.
  fallback: <Skeleton className="h-32 w-80 max-w-full" />,
});

const QuestionDialog = lazyOverlay(() => import('#web/features/plans/place/chat-question-dialog.tsx'));

const MissedPlans = lazyPart(() => import('#web/features/plans/missed-plans.tsx'));

const PARTS = { QuestionDialog, MissedPlans, PlanCard: ChatCard, GroupDialog: GroupSheet, SharingPrompt };

/** A conversation, with the parts that later features draw in it. Without its `id`, it is the one with `friendId`. */
export default function OpenChat({ id, friendId }: { id: string | undefined; friendId: string }) {
  const planShortcutsOf = usePlanShortcuts(id);
  const parts = useMemo(() => ({ ...PARTS, planShortcutsOf }), [planShortcutsOf]);
  // These parts are fetched early, so that they are there if the network then goes.
  useEffect(() => {
    for (const part of [ChatCard, MissedPlans]) part.preload();
  }, []);
  return (
    <ChatParts value={parts}>
      {id ? <ThreadPane key={id} id={id} /> : <DirectPane key={friendId} friendId={friendId} />}
    </ChatParts>
  );
}
