import type { Instant } from '#core/time/instant.ts';
import type { Language } from './language.ts';
import type { Topic } from './topics.ts';

// What the server and its own web app exchange to open a page. It is not part of the API: see docs/opening.md.

/** `GET /snapshot/calendar?view=week` gives the snapshot of the page `/calendar?view=week`. */
export const SNAPSHOT_PATH = '/snapshot';
/** The id of the element that holds the snapshot in a page's HTML. */
export const SNAPSHOT_ELEMENT = 'snapshot';
export const SESSION_ADDRESS = '/api/auth/user';
export const SETTINGS_ADDRESS = '/api/user/settings';
/** A visitor can ask for a language with this parameter, which works with scripts off. */
export const LANGUAGE_PARAMETER = 'lang';

/** A read of the API. It is a POST if it has a body. */
export interface Ask {
  address: string;
  body?: unknown;
}

export interface AnsweredRead extends Ask {
  dependsOn: Topic[];
  /** For a visitor, the session's reply is `null`. */
  reply: unknown;
}

/** The session, the settings and the reads that a page shows first. */
export interface Snapshot {
  reads: AnsweredRead[];
  /** The socket's `catch_up` frame carries this, to learn which topics were published since the snapshot. */
  ticket?: string;
  /** A session that does not stay connected also ends when the browser closes. */
  session?: { endsAt: Instant; staysConnected: boolean };
}

export interface PageToDraw {
  url: string;
  /** Used unless the settings name one. */
  language: Language;
  acceptLanguage: string;
  userAgent: string;
  /** The reads so far, as the JSON of a list of `AnsweredRead`. */
  reads: string;
}

export interface Drawing {
  markup: string;
  /** The attributes of the `html` element. */
  attributes: Record<string, string>;
  /** The reads that the page asked for and did not have. */
  wanted: Ask[];
}
