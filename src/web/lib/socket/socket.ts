import type { ClientFrame } from '#contract/frames.ts';
import { CLOSE_CODES, HEARTBEAT_INTERVAL, SOCKET_PATH } from '#contract/socket.ts';
import { SECOND } from '#core/time/instant.ts';
import { refresh, refreshAll } from '../api/cache.ts';
import { isPageVisible } from '../visibility.ts';
import { dispatch, parseFrame } from './frames.ts';
import { connection } from './state.ts';

const ATTEMPTS = 5;
const PATIENCE = 10 * SECOND;
/** A first connection that takes this long has left the page's reads without news for too long to trust them. */
const SLOW_START = 2 * SECOND;
const SERVER_CODES: readonly (number | undefined)[] = Object.values(CLOSE_CODES);
/** Random, so that a restarted server is not met by everyone at once. */
const pauseBetweenRounds = () => (30 + 30 * Math.random()) * SECOND;

let socket: WebSocket | undefined;

/** Dropped while there is no connection: a frame only says what is true right now. */
export function sendFrame(frame: ClientFrame): void {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(frame));
}

/** Keeps a socket open until `signal` aborts. */
export function stayConnected(userId: string, signal: AbortSignal): void {
  const startedAt = performance.now();
  let failures = 0;
  /** Taken up again if the server turns an open socket away, or it would be called every second for ever. */
  let failuresBeforeOpening = 0;
  let hasMissedNews = false;
  /** A round that nobody asked for leaves the banner up, or a long outage would make it come and go. */
  let isQuiet = false;
  /** What happens next if nothing else does: the next attempt, or giving up on a silent socket. */
  let timer: ReturnType<typeof setTimeout> | undefined;

  function after(delay: number, act: () => void) {
    clearTimeout(timer);
    timer = setTimeout(act, delay);
  }

  function hangUp() {
    clearTimeout(timer);
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    socket = undefined;
  }

  function dial() {
    hangUp();
    socket = new WebSocket(location.origin.replace(/^http/, 'ws') + SOCKET_PATH);
    socket.onopen = greet;
    socket.onmessage = ({ data }) => receive(data);
    socket.onclose = ({ code }) => lose(code);
    after(PATIENCE, lose);
  }

  function greet() {
    failuresBeforeOpening = failures;
    failures = 0;
    sendFrame({ type: 'auth', userId });
  }

  function receive(text: string) {
    const frame = parseFrame(text);
    if (!frame) return;
    after(HEARTBEAT_INTERVAL + PATIENCE, lose);
    if (frame.type === 'auth_success') {
      failuresBeforeOpening = 0;
      isQuiet = false;
      connection.set({ status: 'connected' });
      if (hasMissedNews || performance.now() - startedAt >= SLOW_START) void refreshAll();
    }
    dispatch(frame);
  }

  function lose(code?: number) {
    hangUp();
    hasMissedNews = true;
    if (SERVER_CODES.includes(code)) failures = failuresBeforeOpening;
    if (code === CLOSE_CODES.signedOut) void refresh(['/api/auth/user']);
    if (failures < ATTEMPTS) {
      if (!isQuiet) connection.set({ status: 'reconnecting' });
      after(SECOND * 2 ** failures++, dial);
    } else {
      connection.set({ status: 'disconnected', retry: startRound });
      after(pauseBetweenRounds(), startQuietRound);
    }
  }

  function startQuietRound() {
    failures = 0;
    isQuiet = true;
    dial();
  }

  function startRound() {
    failures = 0;
    isQuiet = false;
    connection.set({ status: hasMissedNews ? 'reconnecting' : 'connecting' });
    dial();
  }

  addEventListener('online', () => connection.get().status === 'connected' || startRound(), { signal });
  addEventListener('offline', () => socket && lose(), { signal });
  document.addEventListener('visibilitychange', () => isPageVisible() && !socket && startRound(), { signal });
  signal.addEventListener('abort', () => {
    hangUp();
    connection.set({ status: 'disconnected' });
  });
  startRound();
}
