import type { Report } from '#contract/admin/admin.ts';
import type { Feedback, ReportReason } from '#contract/feedback/feedback.ts';
import type { Instant } from '#core/time/instant.ts';
import type { Json } from '#server/platform/db/json.ts';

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
  /** Null once that person has deleted their account. */
  reportedId: string | null;
  reason: ReportReason;
  details: string;
  excerpt: string | null;
  status: Report['status'];
  createdAt: Instant;
  /** The name of a reported person who has deleted their account. The report is then deleted at `keptUntil`. */
  reportedAs: Json<Pick<Report['reported'], 'firstName' | 'lastName' | 'username'>> | null;
  keptUntil: Instant | null;
}

declare module '#server/platform/db/tables.ts' {
  interface Tables {
    feedback: FeedbackRow;
    reports: ReportRow;
  }
}
