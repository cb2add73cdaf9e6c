import { randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import { type ClientFrame, clientFrame, type FrameData } from '#contract/frames.ts';
import { languageOfSetting } from '#contract/language.ts';
import { MAX_FRAMES_PER_HEARTBEAT, MAX_SOCKETS_PER_ACCOUNT, MEGABYTE } from '#contract/limits.ts';
import { CLOSE_CODES } from '#contract/socket.ts';
import type { Context } from '../context.ts';
import { giveWay } from '../fairness/give-way.ts';
import { ApiError } from '../http/api-error.ts';
import type { Caller } from '../http/caller.ts';
import type { Parcel } from './bus.ts';
import { countTickets } from './held-news.ts';

/** A reader this far behind catches up faster from the database, and must not fill our memory. */
const MAX_UNSENT_BYTES = MEGABYTE;

/** When hundreds of people answer one plan at once, each socket gets that plan's topic only this often. */
export const REPEAT_INTERVAL = 500;

export interface PeerEvents {
  opened(peer: Peer): Promise<void>;
  heard(peer: Peer, frame: ClientFrame): Promise<void>;
  closed(peer: Peer): Promise<void>;
}

/** One open socket. Its owner is whoever's cookie opened it, whatever its frames say. */
export class Peer {
  readonly id = randomUUID();
  /** It is replaced when the session's end moves. */
  user: Caller;
  readonly #ctx: Context;
  readonly #socket: WebSocket;
  readonly #events: PeerEvents;
  /** Set by the `auth` frame. */
  #unsubscribe: (() => void) | undefined;
  #framesSinceBeat = 0;
  #hasAnswered = true;
  #work = Promise.resolve();
  /** The frames that were sent in the last `REPEAT_INTERVAL`, each with whether it has come again since. */
  readonly #sentLately = new Map<string, boolean>();

  constructor(ctx: Context, socket: WebSocket, user: Caller, events: PeerEvents) {
    this.user = user;
    this.#ctx = ctx;
    this.#socket = socket;
    this.#events = events;
    socket.on('message', (data) => this.#hear(String(data)));
    socket.on('pong', () => {
      this.#hasAnswered = this.#unsubscribe !== undefined;
    });
    // An oversized or broken frame: the library has already closed with the code that says so.
    socket.on('error', () => {});
  }

  send<Type extends keyof FrameData>(type: Type, data: FrameData[Type]): void {
    this.#receive({ frame: JSON.stringify({ type, data }) });
  }

  /** Drops a socket that missed the last beat, or that never said `auth`. */
  beat(heartbeat: FrameData['heartbeat']): void {
    if (!this.#hasAnswered) this.#socket.terminate();
    else if (this.user.sessionEndsAt <= this.#ctx.clock.now()) this.#socket.close(CLOSE_CODES.signedOut);
    else if (this.#unsubscribe) this.send('heartbeat', heartbeat);
    this.#hasAnswered = false;
    this.#framesSinceBeat = 0;
    this.#socket.ping();
  }

  close(code: number): void {
    this.#socket.close(code);
  }

  /** Call it once the socket has closed. */
  finish(): Promise<void> {
    if (!this.#unsubscribe) return this.#work;
    this.#unsubscribe();
    return this.#inTurn(() => this.#events.closed(this));
  }

  #receive(parcel: Parcel): void {
    if ('endedSessions' in parcel) {
      if (parcel.endedSessions.includes(this.user.sessionId)) this.close(CLOSE_CODES.signedOut);
    } else if (this.#socket.bufferedAmount > MAX_UNSENT_BYTES) this.#socket.terminate();
    else if (parcel.canWait) this.#sendSparingly(parcel.frame);
    else this.#socket.send(parcel.frame);
  }

  #sendSparingly(frame: string): void {
    const isRepeat = this.#sentLately.has(frame);
    this.#sentLately.set(frame, isRepeat);
    if (isRepeat) return;
    this.#socket.send(frame);
    setTimeout(() => {
      const hasComeAgain = this.#sentLately.get(frame);
      this.#sentLately.delete(frame);
      if (hasComeAgain) this.#sendSparingly(frame);
    }, REPEAT_INTERVAL).unref();
  }

  #hear(text: string): void {
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    const frame = parse(text);
    if (++this.#framesSinceBeat > MAX_FRAMES_PER_HEARTBEAT) this.#expel(new ApiError('too_many_frames'));
    else if (!frame) this.#refuse(new ApiError('bad_frame'));
    else if (frame.type === 'auth') this.#admit(frame.userId);
    else if (this.#unsubscribe) void this.#inTurn(() => this.#passOn(frame));
    else this.#expel(new ApiError('bad_frame'));
  }

  /** One account's sockets can bring thousands of frames at once, and each may have to reach a whole group. */
  async #passOn(frame: ClientFrame): Promise<void> {
    await giveWay();
    await this.#events.heard(this, frame);
  }

  #admit(userId: string): void {
    const { bus } = this.#ctx;
    if (userId !== this.user.id) this.#expel(new ApiError('bad_frame'));
    else if (this.#unsubscribe) this.send('auth_success', { userId });
    else if (bus.countListeners(userId) - countTickets(this.#ctx, userId) >= MAX_SOCKETS_PER_ACCOUNT) {
      this.#expel(new ApiError('too_many_sockets', { limit: MAX_SOCKETS_PER_ACCOUNT }));
    } else {
      this.#unsubscribe = bus.subscribe(userId, (parcel) => this.#receive(parcel));
      void this.#inTurn(() => this.#events.opened(this));
    }
  }

  /** One at a time, so that a close never overtakes its open. */
  #inTurn(step: () => Promise<void>): Promise<void> {
    this.#work = this.#work.then(step).catch((err: unknown) => {
      if (err instanceof ApiError) return this.#refuse(err);
      this.#ctx.log.error({ err }, 'a socket failed');
      this.close(CLOSE_CODES.restart);
    });
    return this.#work;
  }

  #refuse(error: ApiError): void {
    this.send('error', error.toReply(languageOfSetting(this.user.language)));
  }

  #expel(error: ApiError): void {
    this.#refuse(error);
    this.close(CLOSE_CODES.refused);
  }
}

function parse(text: string): ClientFrame | undefined {
  try {
    return clientFrame.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
