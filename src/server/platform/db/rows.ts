import type { Instant } from '#core/time/instant.ts';
import type { Flag } from './flag.ts';

export interface JobRow {
  kind: string;
  subject: string;
  runAt: Instant;
  attempts: number;
  /** Of the worker that last claimed it. */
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
  /** WebP. Last, so that SQLite reads the other columns without it. */
  bytes: Buffer;
}

/** Kept only until it is sent. */
export interface MailRow {
  id: string;
  userId: string;
  /** It may hold a link that signs in. */
  sealed: string;
}
