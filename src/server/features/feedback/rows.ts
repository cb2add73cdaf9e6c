import type { Report } from '#contract/admin/admin.ts';
import type { Feedback, ReportReason } from '#contract/feedback/feedback.ts';
import type { Instant } from '#core/time/instant.ts';

export interface FeedbackRow {
  id: string;
  userId: string;
  title: string;
  message: string;
  imageId: string | null;
  status: Feedback['status'];
  reply: string | null;
  createdAt: Instant;
}

export interface ReportRow {
  id: string;
  userId: string;
  reportedId: string;
  reason: ReportReason;
  details: string;
  excerpt: string | null;
  status: Report['status'];
  createdAt: Instant;
}

declare module '#server/platform/db/tables.ts' {
  interface Tables {
    feedback: FeedbackRow;
    reports: ReportRow;
  }
}
