import type { ImagePreviewRow, ImageRow, JobRow, MailRow, ServerValueRow } from './rows.ts';
import type { UserRow } from './user-row.ts';

/**
 * The schema after the last migration. Each feature adds its own tables to this interface in its `rows.ts`.
 * The names are the same in SQL, where they are quoted.
 */
export interface Tables {
  users: UserRow;
  mails: MailRow;
  jobs: JobRow;
  serverValues: ServerValueRow;
  images: ImageRow;
  imagePreviews: ImagePreviewRow;
}
