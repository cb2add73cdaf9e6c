import { createStore } from '../store.ts';

type Connection =
  { status: 'connecting' | 'connected' | 'reconnecting' } | { status: 'disconnected'; retry?: () => void };

/** `retry` comes once the attempts ran out. */
export const connection = createStore<Connection>({ status: 'disconnected' });

/** The latest stretch of time in which no news can have been missed. The socket extends it with each frame. */
export const unbrokenNews = { since: 0, until: 0 };

/** For when something else has shown that the server can be reached again. */
export function retryConnection(): void {
  const state = connection.get();
  if (state.status === 'disconnected') state.retry?.();
}
