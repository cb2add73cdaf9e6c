import { SECOND } from '#core/time/instant.ts';

export const SOCKET_PATH = '/ws';
export const HEARTBEAT_INTERVAL = 25 * SECOND;

export const CLOSE_CODES = {
  /** The server is stopping, or may have missed frames. The client should reconnect and catch up. */
  restart: 1012,
  /** The client sent too many frames, or a wrong `auth` frame, or none. An `error` frame says which. */
  refused: 1008,
  /** The session ended. Reconnecting will not help. */
  signedOut: 4401,
} as const;
