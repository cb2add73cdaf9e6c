import { type ComponentType, createContext } from 'react';
import type { ConversationWithMembers } from '#contract/chat/conversations.ts';

export interface PlanCardProps {
  id: string;
  /** The plan's title when it was posted. */
  title: string;
}

/** What other features draw inside chat. The messages page hands them in, so they can use features that come after chat. */
export const ChatParts = createContext<{
  PlanCard?: ComponentType<PlanCardProps>;
  /** Stands under the notice of my arrival in a group. */
  MissedPlans?: ComponentType<{ groupId: string }>;
  /** Stands above a group's messages. */
  SharingPrompt?: ComponentType<{ group: ConversationWithMembers }>;
  GroupDialog?: ComponentType<{ group: ConversationWithMembers; onClose: () => void }>;
}>({});
