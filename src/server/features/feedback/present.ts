import type { FeedbackRow } from './rows.ts';

export function presentFeedback({ id, title, message, imageId, status, reply, createdAt }: FeedbackRow) {
  return { id, title, message, imageUrl: imageId && `/api/feedback/${id}/image`, status, reply, createdAt };
}
