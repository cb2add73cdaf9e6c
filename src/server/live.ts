import type { Server } from 'node:http';
import { CLOSE_CODES, HEARTBEAT_INTERVAL } from '#contract/socket.ts';
import { identify, isStillSignedIn } from './features/accounts/access.ts';
import { noteOpenSockets } from './features/accounts/session-renewal-actions.ts';
import { relayTyping } from './features/chat/message-actions.ts';
import { readRecentHeads } from './features/chat/summaries.ts';
import { accessConversation } from './features/groups/access.ts';
import { onlineFriendsOf, type SocketChange } from './features/presence/actions.ts';
import { type OwnNode, startOwnNode } from './features/presence/own-node-actions.ts';
import type { Context } from './platform/context.ts';
import { groupCommit } from './platform/db/group-commit.ts';
import { readServerValue } from './platform/db/server-values.ts';
import { takeNews } from './platform/realtime/held-news.ts';
import type { Peer, PeerEvents } from './platform/realtime/peer.ts';
import { serveSockets } from './platform/realtime/sockets.ts';

export interface Live {
  /** Sends one heartbeat. A timer calls this every 25 seconds. */
  beat(): Promise<void>;
  countSockets(): number;
  stop(): Promise<void>;
}

/** Serves `/ws`: gives each frame to its feature, and keeps this node's lease and heartbeat going. */
export async function startLive(ctx: Context, http: Server): Promise<Live> {
  const node = await startOwnNode(ctx);
  const sockets = serveSockets(ctx, http, (request) => identify(ctx, request), peerEvents(ctx, node));

  // If the bus lost frames, close every socket. Clients catch up on what they missed when they reconnect.
  ctx.bus.onGap(sockets.closeAll);

  async function beat(): Promise<void> {
    // If this node's sockets have lost their rows, clients make new ones by reconnecting.
    if (!(await node.renew())) return sockets.closeAll();
    await noteOpenSockets(ctx, sockets.list());
    const [epoch, headsOf] = [await readServerValue(ctx.db, 'epoch'), await readRecentHeads(ctx)];
    sockets.beat((userId) => ({ epoch, heads: headsOf(userId) }));
  }

  const report = (err: unknown) => ctx.log.error({ err }, 'presence could not be recorded');
  const timer = setInterval(() => beat().catch(report), HEARTBEAT_INTERVAL);
  return {
    beat,
    countSockets: sockets.count,
    async stop() {
      clearInterval(timer);
      await sockets.closeAll();
      await node.leave().catch(report);
    },
  };
}

function peerEvents(ctx: Context, node: OwnNode): PeerEvents {
  // Sockets' changes share commits, because thousands of them reconnect at once after a restart.
  const record = groupCommit(async (changes: SocketChange[]) => {
    await node.record(changes);
    const listFor = await onlineFriendsOf(
      ctx,
      changes.map(({ userId }) => userId),
    );
    return changes.map(({ userId }) => listFor(userId));
  });
  const rowOf = ({ id, user }: Peer, viewing: string | null = null) => ({
    id,
    nodeId: node.id,
    userId: user.id,
    viewing,
  });

  return {
    async opened(peer) {
      await ctx.bus.settle();
      // A socket is not told of a sign-out before its `auth` frame, so check the session again now.
      if (!(await isStillSignedIn(ctx, peer.user))) return peer.close(CLOSE_CODES.signedOut);
      const online = await record(rowOf(peer));
      peer.send('auth_success', { userId: peer.user.id });
      peer.send('users_online_list', online);
    },
    async heard(peer, frame) {
      if (frame.type === 'catch_up')
        peer.send('missed_topics', { missed: takeNews(ctx, peer.user.id, frame.data.ticket) ?? null });
      if (frame.type === 'viewing') await record(rowOf(peer, frame.data.conversationId));
      if (frame.type === 'typing_start' || frame.type === 'typing_stop') {
        await relayTyping(
          ctx,
          await accessConversation(ctx, peer.user, frame.data.conversationId),
          frame.type === 'typing_start',
        );
      }
    },
    async closed(peer) {
      await record({ ...rowOf(peer), isClosed: true });
    },
  };
}
