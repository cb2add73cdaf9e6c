import { type IncomingMessage, type Server, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { type ServerOptions, WebSocketServer } from 'ws';
import type { FrameData } from '#contract/frames.ts';
import { MAX_FRAME_BYTES } from '#contract/limits.ts';
import { CLOSE_CODES, SOCKET_PATH } from '#contract/socket.ts';
import { SECOND } from '#core/time/instant.ts';
import type { Context } from '../context.ts';
import { ApiError } from '../http/api-error.ts';
import type { Caller } from '../http/caller.ts';
import { refuseForeignOrigin } from '../http/origin.ts';
import { Peer, type PeerEvents } from './peer.ts';

export interface Sockets {
  beat(heartbeatFor: (userId: string) => FrameData['heartbeat']): void;
  count(): number;
  list(): Peer[];
  has(socketId: string): boolean;
  /** Tells every client to reconnect, and resolves once all have gone. */
  closeAll(): Promise<void>;
}

type Identify = (request: IncomingMessage) => Promise<Caller | undefined>;

/** On `ws` itself: Fastify's plugin would keep each socket's request and reply in memory for as long as it is open. */
export function serveSockets(ctx: Context, http: Server, identify: Identify, events: PeerEvents): Sockets {
  const options = { noServer: true, maxPayload: MAX_FRAME_BYTES, clientTracking: false, closeTimeout: 2 * SECOND };
  const server = new WebSocketServer(options satisfies ServerOptions & { closeTimeout: number });
  const peers = new Map<string, { peer: Peer; gone: Promise<void> }>();

  async function upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> {
    if (request.url?.split('?')[0] !== SOCKET_PATH) throw new ApiError('not_found');
    refuseForeignOrigin(ctx.config, request.headers);
    const user = await identify(request);
    if (!user) throw new ApiError('unauthorized');
    if (ctx.stopping.aborted) throw new ApiError('not_ready');
    server.handleUpgrade(request, stream, head, (socket) => {
      const peer = new Peer(ctx, socket, user, events);
      const gone = new Promise((resolve) => socket.once('close', resolve)).then(() => peer.finish());
      peers.set(peer.id, { peer, gone: gone.finally(() => peers.delete(peer.id)) });
    });
  }

  http.on('upgrade', (request, stream, head) => {
    stream.on('error', () => stream.destroy());
    upgrade(request, stream, head).catch((err: unknown) => {
      if (!(err instanceof ApiError)) ctx.log.error({ err }, 'a socket could not be opened');
      const status = err instanceof ApiError ? err.status : 503;
      stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nconnection: close\r\n\r\n`, () => stream.destroy());
    });
  });

  return {
    count: () => peers.size,
    list: () => [...peers.values()].map(({ peer }) => peer),
    has: (socketId) => peers.has(socketId),
    beat(heartbeatFor) {
      for (const { peer } of peers.values()) peer.beat(heartbeatFor(peer.user.id));
    },
    async closeAll() {
      for (const { peer } of peers.values()) peer.close(CLOSE_CODES.restart);
      await Promise.all([...peers.values()].map(({ gone }) => gone));
    },
  };
}
