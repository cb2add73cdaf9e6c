/** A frame as JSON, or the order to close the sockets of some sessions. Repeats of a frame that `canWait` are gathered. */
export type Parcel = { frame: string; canWait?: boolean } | { endedSessions: string[] };

type Listener = (parcel: Parcel) => void;

/** Carries parcels to wherever a person's sockets are. It may lose, repeat or reorder them: the database holds the truth. */
export interface Bus {
  publish(userIds: readonly string[], parcel: Parcel): void;
  /** Gives the function that unsubscribes. */
  subscribe(userId: string, listener: Listener): () => void;
  /** How many listeners a person has on this node: their sockets, and the tickets of their pages that are opening. */
  countListeners(userId: string): number;
  /** Resolves once earlier subscriptions are in force, or can't be. */
  settle(): Promise<void>;
  /** Calls back after an outage, in which parcels may have been lost. */
  onGap(listener: () => void): void;
  close(): Promise<void>;
}

export function createLocalBus(): Bus {
  const listeners = new Map<string, Set<Listener>>();
  return {
    publish(userIds, parcel) {
      for (const userId of userIds) for (const listener of listeners.get(userId) ?? []) listener(parcel);
    },
    subscribe(userId, listener) {
      const theirs = (listeners.get(userId) ?? new Set()).add(listener);
      listeners.set(userId, theirs);
      return () => {
        if (theirs.delete(listener) && theirs.size === 0) listeners.delete(userId);
      };
    },
    countListeners: (userId) => listeners.get(userId)?.size ?? 0,
    settle: async () => {},
    onGap: () => {},
    close: async () => {},
  };
}
