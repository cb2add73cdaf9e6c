import type { FastifyReply } from 'fastify';
import { SESSION_LIFETIME, SESSION_USE_PRECISION, STAY_CONNECTED_LIFETIME } from '#contract/limits.ts';
import type { Instant } from '#core/time/instant.ts';
import { dateAt, UTC } from '#core/time/zone.ts';
import type { Context } from '#server/platform/context.ts';
import { inBatches } from '#server/platform/db/batches.ts';
import { writeIfRoom } from '#server/platform/db/full-disk.ts';
import { giveWay } from '#server/platform/fairness/give-way.ts';
import type { Caller, CallerSession } from '#server/platform/http/caller.ts';
import { countAsActive } from './queries.ts';
import { readSessionToken, setSessionCookie } from './session-cookie.ts';
import { listCallerSessions, recordUse, updateSession } from './session-queries.ts';

// A session that stays connected ends 30 days after its last use. A full disk must not keep anyone out, so the writes
// that record use are left out when there is no room.

export const staysConnected = (session: CallerSession) =>
  session.sessionEndsAt - session.sessionStartedAt > SESSION_LIFETIME;

const isDue = ({ seenAt }: CallerSession, now: Instant) => now - seenAt > SESSION_USE_PRECISION;

function renewCookie({ config }: Context, reply: FastifyReply): void {
  const token = readSessionToken(config, reply.request);
  if (token) setSessionCookie(config, reply, token, true);
}

export async function noteRequest(ctx: Context, user: Caller, reply: FastifyReply): Promise<void> {
  const now = ctx.clock.now();
  if (!isDue(user, now)) return;
  await writeIfRoom(recordUse(ctx.db, [user.sessionId], now));
  if (staysConnected(user)) renewCookie(ctx, reply);
}

/** The person has opened the app. The cookie is always renewed here, because a socket can renew only the row. */
export async function noteVisit(ctx: Context, user: Caller, reply: FastifyReply): Promise<void> {
  if (staysConnected(user)) renewCookie(ctx, reply);
  const today = dateAt(UTC, ctx.clock.now());
  if (user.activeOn !== today) await writeIfRoom(countAsActive(ctx.db, user.id, today));
}

/**
 * Counts open sockets as use, and brings up to date what each knows of its session. One that seems to have ended is read
 * again too, because a request may have made it longer since the socket opened.
 */
export async function noteOpenSockets(ctx: Context, sockets: { user: Caller }[]): Promise<void> {
  const now = ctx.clock.now();
  const due = sockets.filter(({ user }) => isDue(user, now) || user.sessionEndsAt <= now);
  for (const batch of inBatches(due)) {
    const ids = batch.map(({ user }) => user.sessionId);
    await writeIfRoom(recordUse(ctx.db, ids, now));
    const sessions = new Map((await listCallerSessions(ctx.db, ids)).map((session) => [session.sessionId, session]));
    for (const socket of batch) socket.user = { ...socket.user, ...sessions.get(socket.user.sessionId) };
    await giveWay(ctx);
  }
}

/** Turns on "Stay connected" for a browser that is already signed in. */
export async function keepConnected(ctx: Context, user: Caller, reply: FastifyReply): Promise<void> {
  const expiresAt = ctx.clock.now() + STAY_CONNECTED_LIFETIME;
  if (!staysConnected(user)) await updateSession(ctx.db, { id: user.sessionId }, { expiresAt });
  renewCookie(ctx, reply);
}
