import { useMemo, useSyncExternalStore } from 'react';
import { useAccount } from '#web/features/accounts/account.tsx';
import { connection } from '#web/lib/socket/state.ts';
import { useStore } from '#web/lib/store.ts';
import type { Draft } from '#web/lib/unsent.ts';
import type { DraftPhoto } from './drafts.ts';
import { outboxOf } from './outbox.ts';
import type { Outgoing } from './outgoing.ts';

export const useOutbox = () => outboxOf(useAccount().user.id);

export function useWaiting(id: string): Outgoing[] {
  const all = useStore(useOutbox().waiting);
  return useMemo(
    () => all.filter(({ conversationId, isCancelled }) => conversationId === id && !isCancelled),
    [all, id],
  );
}

export function useDraft(conversationId: string): Draft & { photos: DraftPhoto[] } {
  const { drafts } = useOutbox();
  const draft = useSyncExternalStore(
    drafts.subscribe,
    () => drafts.get(conversationId),
    () => drafts.get(conversationId),
  );
  const photos = useStore(drafts.photos).filter((photo) => photo.conversationId === conversationId);
  return { ...draft, photos };
}

/** Whether unsent messages are waiting for a connection, as opposed to being on their way. */
export const useIsHeldUp = () => ['reconnecting', 'disconnected'].includes(useStore(connection).status);
