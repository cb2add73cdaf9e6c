import { type ComponentType, createContext } from 'react';
import type { Conversation, ConversationWithMembers } from '#contract/chat/conversations.ts';
import type { NewQuestion } from '#contract/chat/question.ts';
import type { Shortcut } from './pins/shortcut.ts';

export interface PlanCardProps {
  id: string;
  /** The plan's title when it was posted. */
  title: string;
}

export interface QuestionDialogProps {
  conversation: ConversationWithMembers;
  /** Sends a question as a message. */
  onAsk: (question: NewQuestion) => void;
  /** Something of mine is on its way to the end of the chat. */
  onSent: () => void;
  onClose: () => void;
}

/** What other features draw inside chat. The messages page hands them in, so they can use features that come after chat. */
export const ChatParts = createContext<{
  PlanCard?: ComponentType<PlanCardProps>;
  /** Stands under the notice of my arrival in a group. */
  MissedPlans?: ComponentType<{ groupId: string }>;
  /** Stands above a group's messages. */
  SharingPrompt?: ComponentType<{ group: ConversationWithMembers }>;
  GroupDialog?: ComponentType<{ group: ConversationWithMembers; onClose: () => void }>;
  /** The form of a poll, which may also be about the place of a plan. */
  QuestionDialog?: ComponentType<QuestionDialogProps>;
  /** The conversation's coming plans and open date polls, for the bar at its top. */
  planShortcutsOf?: (conversation: Conversation) => Shortcut[];
}>({});
