import { topicsOfFrame } from '#contract/frame-topics.ts';
import type { ClientFrame } from '#contract/frames.ts';
import { CLOSE_CODES, HEARTBEAT_INTERVAL, SOCKET_PATH } from '#contract/socket.ts';
import type { Topic } from '#contract/topics.ts';
import { SECOND } from '#core/time/instant.ts';
import { checkSession, scheduler } from '../api/cache.ts';
import { takeTicket } from '../api/snapshot.ts';
import { isPageVisible } from '../visibility.ts';
import { dispatch, parseFrame } from './frames.ts';
import { connection, unbrokenNews } from './state.ts';

const ATTEMPTS = 5;
const PATIENCE = 10 * SECOND;
const SERVER_CODES: readonly (number | undefined)[] = Object.values(CLOSE_CODES);
/** Random, so that a restarted server is not met by everyone at once. */
const pauseBetweenRounds = () => (30 + 30 * Math.random()) * SECOND;

let socket: WebSocket | undefined;

/** The frame is dropped if there is no connection. It says only what is true right now, so it is not worth keeping. */
export function sendFrame(frame: ClientFrame): void {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(frame));
}

/** Keeps a socket open until `signal` aborts. */
export function stayConnected(userId: string, signal: AbortSignal): void {
  let failures = 0;
  // A socket that opens and is then refused counts as a failed attempt, so the count is kept until `auth_success`.
  // Otherwise the delay would reset, and we would redial every second.
  let failuresBeforeOpening = 0;
  let wasLost = false;
  /** The socket whose frames leave nothing out, because the page has caught up on what came before them. */
  let caughtUp: WebSocket | undefined;
  /** During attempts that start by themselves the banner stays up. Otherwise it would come and go in a long outage. */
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

  /** With the ticket of the page's snapshot, the server can say what was missed since. Without it, anything may have been. */
  async function askWhatWasMissed() {
    const opened = socket;
    const ticket = await takeTicket();
    if (socket !== opened) return;
    if (ticket) sendFrame({ type: 'catch_up', data: { ticket } });
    else await catchUp(null);
  }

  async function catchUp(missed: Topic[] | null) {
    const [opened, since] = [socket, missed ? performance.timeOrigin : Date.now()];
    if (missed) scheduler.hear(missed);
    else await scheduler.fetchAll();
    if (socket !== opened) return;
    caughtUp = opened;
    Object.assign(unbrokenNews, { since, until: Date.now() });
  }

  function receive(text: string) {
    const frame = parseFrame(text);
    if (!frame) return;
    after(HEARTBEAT_INTERVAL + PATIENCE, lose);
    if (frame.type === 'auth_success') {
      failuresBeforeOpening = 0;
      isQuiet = false;
      connection.set({ status: 'connected' });
      void askWhatWasMissed();
    }
    if (frame.type === 'missed_topics') void catchUp(frame.data.missed);
    if (socket === caughtUp) unbrokenNews.until = Date.now();
    const topics = topicsOfFrame(frame);
    scheduler.hear(topics);
    dispatch(frame, topics);
  }

  function lose(code?: number) {
    hangUp();
    wasLost = true;
    if (SERVER_CODES.includes(code)) failures = failuresBeforeOpening;
    // A socket is also refused when the browser's cookie has become someone else's.
    if (code === CLOSE_CODES.signedOut || code === CLOSE_CODES.refused) checkSession();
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
    connection.set({ status: wasLost ? 'reconnecting' : 'connecting' });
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
