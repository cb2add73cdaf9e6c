import { useSyncExternalStore } from 'react';
import type { FrameData } from '#contract/frames.ts';
import { SECOND } from '#core/time/instant.ts';
import { createStore } from '#web/lib/store.ts';

const TYPING_LASTS = 3 * SECOND;

interface Typist {
  conversationId: string;
  userId: string;
  name: string;
}

const typists = createStore<readonly Typist[]>([]);

export function stopTyping(conversationId: string, userId: string | undefined): void {
  typists.set(typists.get().filter((other) => other.conversationId !== conversationId || other.userId !== userId));
}

export function noteTyping({ conversationId, userId, user, isTyping }: FrameData['user_typing']): void {
  stopTyping(conversationId, userId);
  if (!isTyping) return;
  const typist = { conversationId, userId, name: user.firstName };
  typists.set([...typists.get(), typist]);
  setTimeout(() => typists.set(typists.get().filter((other) => other !== typist)), TYPING_LASTS);
}

/** The names are compared as one string, so that typing in one conversation redraws its row and not the whole list. */
export function useTypists(id: string): string[] {
  const names = useSyncExternalStore(
    typists.subscribe,
    () =>
      typists
        .get()
        .flatMap(({ conversationId, name }) => (conversationId === id ? [name] : []))
        .sort()
        .join('\n'),
    () => '',
  );
  return names ? names.split('\n') : [];
}
