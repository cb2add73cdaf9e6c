import type { Instant } from '#core/time/instant.ts';
import type { Flag } from '#server/platform/db/flag.ts';

/** A running server process. Its sockets count while it renews this lease. */
export interface NodeRow {
  id: string;
  aliveUntil: Instant;
  hostname: string;
  pid: number;
  hasBus: Flag;
  /** A digest that is equal for nodes with the same SECRET_KEY. */
  keyCheck: string;
}

export interface SocketRow {
  id: string;
  nodeId: string;
  userId: string;
  /** The id of the conversation that this socket's page is showing. */
  viewing: string | null;
}

declare module '#server/platform/db/tables.ts' {
  interface Tables {
    nodes: NodeRow;
    sockets: SocketRow;
  }
}
