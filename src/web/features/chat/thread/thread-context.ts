import { createContext, useContext } from 'react';
import type { ConversationWithMembers } from '#contract/chat/conversations.ts';
import type { Message } from '#contract/chat/messages.ts';
import type { LiveThread } from '../sync/live-thread.ts';
import type { Row } from './rows.ts';

export interface OpenThread {
  conversation: ConversationWithMembers;
  live: LiveThread;
  /** Scrolls to the message with this seq, or to the latest. */
  jumpTo: (seq?: number) => void;
  jumpToUnread: () => void;
  /** For a control that is about to go, and would take the focus with it. */
  focusList: () => void;
  replyTo: (message: Message) => void;
  edit: (message: Row | undefined) => void;
}

export const ThreadContext = createContext<OpenThread | undefined>(undefined);

export function useThread(): OpenThread {
  const thread = useContext(ThreadContext);
  if (!thread) throw new Error('useThread needs an open conversation');
  return thread;
}
