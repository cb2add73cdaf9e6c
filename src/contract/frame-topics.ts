import type { Message } from './chat/messages.ts';
import type { ServerFrame } from './frames.ts';
import type { Topic } from './topics.ts';

/** A tombstone no longer says what it held, so it counts as a poll and as a photo. */
function topicsOfMessage({ conversationId: id, question, photo, isDeleted }: Message): Topic[] {
  const topics: Topic[] = [{ kind: 'messages', id }];
  if (question || isDeleted) topics.push({ kind: 'questions', id });
  if (photo || isDeleted) topics.push({ kind: 'photos', id });
  return topics;
}

/** What a frame makes out of date. A frame that tells of one thing needs no list, as its type and data say enough. */
export function topicsOfFrame(frame: ServerFrame): Topic[] {
  if (frame.topics) return frame.topics;
  switch (frame.type) {
    case 'new_message':
    case 'message_updated':
      return topicsOfMessage(frame.data);
    case 'refresh_conversations':
      return [{ kind: 'conversation', id: frame.data.conversationId }];
    case 'message_delivery_status_update':
    case 'message_read_status_update':
      return [{ kind: 'receipts', id: frame.data.conversationId }];
    case 'users_online_list':
    case 'user_online':
    case 'user_offline':
      return [{ kind: 'presence' }];
    case 'friend_request':
      return [{ kind: 'requests' }];
    case 'friend_request_response':
      return [{ kind: 'requests' }, { kind: 'friendships' }];
    case 'availability_update':
      return [{ kind: 'availability', id: frame.data.userId }];
    default:
      return [];
  }
}
