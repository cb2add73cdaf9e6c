import { randomUUID } from 'node:crypto';
import type { FastifyReply } from 'fastify';
import { SESSION_LIFETIME, STAY_CONNECTED_LIFETIME } from '#contract/limits.ts';
import { describeDevice } from '#core/text/user-agent.ts';
import type { Context } from '#server/platform/context.ts';
import { toFlag } from '#server/platform/db/flag.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { announce } from '#server/platform/facts.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { cookieAttributes } from '#server/platform/http/cookies.ts';
import { closeSockets, publish } from '#server/platform/realtime/emit.ts';
import { createToken, hashToken } from '#server/platform/tokens.ts';
import { signedIn } from './facts.ts';
import { findUserBy } from './queries.ts';
import { readSessionToken, sessionCookieName, setSessionCookie } from './session-cookie.ts';
import { deleteSessions, insertSession, type SessionMatch } from './session-queries.ts';

/** Also ends the browser's previous session, because its cookie is replaced and nobody could sign out of it. */
export async function signIn(
  ctx: Context,
  reply: FastifyReply,
  user: UserRow,
  stayConnected = false,
  { isByProvider = false } = {},
): Promise<UserRow> {
  if (user.isSuspended) throw new ApiError('account_suspended');
  await endBrowserSession(ctx, reply);
  const [token, now] = [createToken(), ctx.clock.now()];
  const session = {
    ...describeDevice(reply.request.headers['user-agent']),
    id: randomUUID(),
    tokenHash: hashToken(token),
    userId: user.id,
    createdAt: now,
    seenAt: now,
    expiresAt: now + (stayConnected ? STAY_CONNECTED_LIFETIME : SESSION_LIFETIME),
    confirmedAt: null,
    isByProvider: toFlag(isByProvider),
  };
  await whilePasswordHolds(ctx, user, (ctx) => insertSession(ctx.db, session));
  setSessionCookie(ctx.config, reply, token, stayConnected);
  publish(ctx, [user.id], 'devices');
  await announce(ctx, signedIn, { user, cookies: reply.request.cookies });
  return user;
}

export async function signOut(ctx: Context, reply: FastifyReply): Promise<void> {
  await endBrowserSession(ctx, reply);
  reply.clearCookie(sessionCookieName(ctx.config), cookieAttributes(ctx.config));
}

async function endBrowserSession(ctx: Context, { request }: FastifyReply): Promise<void> {
  const token = readSessionToken(ctx.config, request);
  if (token) await endSessions(ctx, { tokenHash: hashToken(token) });
}

/** Ends sessions, which closes their sockets and stops their pushes. Gives how many were ended. */
export async function endSessions(ctx: Context, match: SessionMatch, keptId?: string): Promise<number> {
  const ended = await deleteSessions(ctx.db, match, keptId);
  for (const { userId, id } of ended) {
    closeSockets(ctx, userId, [id]);
    publish(ctx, [userId], 'devices');
  }
  return ended.length;
}

export const lockOf = (userId: string) => `credentials ${userId}`;

/** Runs `work` only if the password is still the one that was checked. It may have changed during the slow check. */
export function whilePasswordHolds<T>(ctx: Context, user: UserRow, work: (ctx: Context) => Promise<T>): Promise<T> {
  return inTransaction(ctx, lockOf(user.id), async (ctx) => {
    const current = await findUserBy(ctx.db, 'id', user.id);
    if (current?.passwordHash !== user.passwordHash) throw new ApiError('wrong_credentials');
    return work(ctx);
  });
}
