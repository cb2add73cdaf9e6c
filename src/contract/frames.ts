import { z } from 'zod';
import type { Message } from './chat/messages.ts';
import type { ErrorReply } from './errors.ts';
import type { RequestStatus } from './friends/friends.ts';
import type { Topic } from './topics.ts';
import { id } from './values.ts';

/** A typing frame may also name a user. That name is ignored, because the session's cookie says who is typing. */
const inConversation = z.object({ conversationId: id });

export const clientFrame = z.discriminatedUnion('type', [
  z.object({ type: z.literal('auth'), userId: id }),
  /** Asks what was published since the snapshot that came with this ticket. The answer is `missed_topics`. */
  z.object({ type: z.literal('catch_up'), data: z.object({ ticket: id }) }),
  z.object({ type: z.literal('typing_start'), data: inConversation }),
  z.object({ type: z.literal('typing_stop'), data: inConversation }),
  /** The conversation that is on screen in this tab, for which no push is sent. */
  z.object({ type: z.literal('viewing'), data: z.object({ conversationId: id.nullable() }) }),
]);

export type ClientFrame = z.output<typeof clientFrame>;

interface Receipt {
  conversationId: string;
  userId: string;
  seq: number;
}

export interface Typist {
  firstName: string;
  lastName: string;
  email: string | null;
}

/** The `data` of each frame that the server sends. Any may be lost, repeated or late: see docs/realtime.md. */
export interface FrameData {
  auth_success: { userId: string };
  /** `null` if this node does not know the ticket, and then anything may have changed. */
  missed_topics: { missed: Topic[] | null };
  /** Every 25 seconds. `heads` has the rev of each of my conversations that changed lately. */
  heartbeat: { epoch: string; heads: Record<string, number> };
  error: ErrorReply;
  /** The reads at or below these paths may be out of date. The frame's `topics` say more exactly which. */
  refresh: { paths: string[] };

  new_message: Message;
  /** An edit, a deletion or a reaction. */
  message_updated: Message;
  refresh_conversations: { conversationId: string };
  user_typing: { conversationId: string; userId: string; user: Typist; isTyping: boolean };
  message_delivery_status_update: Receipt;
  message_read_status_update: Receipt;

  users_online_list: { userIds: string[] };
  user_online: { userId: string };
  user_offline: { userId: string };

  friend_request: { id: string; requester: { id: string; firstName: string } };
  friend_request_response: { id: string; status: RequestStatus; addressee: { id: string; firstName: string } };
  availability_update: { userId: string };
}

export type ServerFrame = {
  [Type in keyof FrameData]: { type: Type; data: FrameData[Type]; topics?: Topic[] };
}[keyof FrameData];
