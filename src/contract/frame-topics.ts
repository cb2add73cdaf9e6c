import type { ServerFrame } from './frames.ts';
import type { Topic } from './topics.ts';

/** What a frame makes out of date. A frame that tells of one thing needs no list, as its type and data say enough. */
export function topicsOfFrame(frame: ServerFrame): Topic[] {
  if (frame.topics) return frame.topics;
  switch (frame.type) {
    case 'new_message':
    case 'message_updated':
      return [{ kind: 'messages', id: frame.data.conversationId }];
    case 'refresh_conversations':
    case 'message_delivery_status_update':
    case 'message_read_status_update':
      return [{ kind: 'conversation', id: frame.data.conversationId }];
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
