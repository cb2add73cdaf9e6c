import type { Instant } from '#core/time/instant.ts';
import type { Flag } from './flag.ts';

export interface JobRow {
  kind: string;
  subject: string;
  runAt: Instant;
  attempts: number;
  /** The token of the worker that last claimed the job. */
  lease: string | null;
}

export interface ServerValueRow {
  name: 'epoch' | 'pushKeys' | 'signUp' | 'zoneRules';
  value: string;
}

export interface ImageRow {
  id: string;
  userId: string;
  size: number;
  width: number;
  height: number;
  isAttached: Flag;
  createdAt: Instant;
  /** The image as WebP. It is the last column, so that SQLite can read the others without loading it. */
  bytes: Buffer;
}

/** A small still of a photo. Its bytes count in the `size` of its image. */
export interface ImagePreviewRow {
  imageId: string;
  isOfAnimation: Flag;
  bytes: Buffer;
}

/** A mail that waits to be sent. Its row is deleted once it has gone. */
export interface MailRow {
  id: string;
  userId: string;
  /** The mail is encrypted, because it may hold a link that signs someone in. */
  sealed: string;
}
