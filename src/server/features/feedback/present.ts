import type { FeedbackRow } from '#server/platform/db/rows/feedback.ts';

export function presentFeedback({ id, title, message, imageId, status, reply, createdAt }: FeedbackRow) {
  return { id, title, message, imageUrl: imageId && `/api/feedback/${id}/image`, status, reply, createdAt };
}
