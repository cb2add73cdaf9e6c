import type { IncomingMessage } from 'node:http';
import type { Person } from '#contract/accounts/accounts.ts';
import { cleanUsername } from '#core/text/username.ts';
import type { Context } from '#server/platform/context.ts';
import { readServerValue } from '#server/platform/db/server-values.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { ApiError, orNotFound } from '#server/platform/http/api-error.ts';
import type { Caller } from '#server/platform/http/caller.ts';
import { hashToken } from '#server/platform/tokens.ts';
import { isRightPassword } from './passwords.ts';
import { presentPerson } from './present.ts';
import { findUserBy, listPeople } from './queries.ts';
import { readSessionToken } from './session-cookie.ts';
import { findUserBySession, listSessions } from './session-queries.ts';

export async function identify(ctx: Context, request: Pick<IncomingMessage, 'headers'>): Promise<Caller | undefined> {
  const token = readSessionToken(ctx.config, request);
  return token ? findUserBySession(ctx, hashToken(token), ctx.clock.now()) : undefined;
}

export async function isStillSignedIn(ctx: Context, caller: Caller): Promise<boolean> {
  return (await listSessions(ctx.db, caller.id, ctx.clock.now())).some(({ id }) => id === caller.sessionId);
}

export async function accessAccount(ctx: Context, credentials: { email: string; password: string }): Promise<UserRow> {
  const user = await findUserBy(ctx.db, 'email', credentials.email);
  const isRight = await isRightPassword(ctx, user?.passwordHash, credentials.password);
  if (!user || !isRight) throw new ApiError('wrong_credentials');
  return user;
}

/** Changes whenever the password of this address does, and tells nothing of it. */
export async function passwordStampOf(ctx: Context, email: string): Promise<string> {
  return hashToken((await findUserBy(ctx.db, 'email', email))?.passwordHash ?? '');
}

/** Checks no permission. Use it only for an admin, or with an id that the caller is already allowed to see. */
export async function accessAnyAccount(ctx: Context, column: 'id' | 'email', value: string): Promise<UserRow> {
  return orNotFound(await findUserBy(ctx.db, column, value));
}

/** For a job, whose owner may have left since it was scheduled. */
export const findAccount = (ctx: Context, id: string) => findUserBy(ctx.db, 'id', id);

export async function isInviteOnly(ctx: Context): Promise<boolean> {
  return (await readServerValue(ctx.db, 'signUp')) === 'invite_only';
}

/** Finds a person whom a form names. If there is none, the error shows beside that field. */
export async function accessPerson(ctx: Context, who: { userId?: string; username?: string }): Promise<UserRow> {
  const person = who.userId
    ? await findUserBy(ctx.db, 'id', who.userId)
    : await findUserBy(ctx.db, 'username', cleanUsername(who.username ?? ''));
  if (!person) throw new ApiError('person_not_found', { field: who.userId ? 'userId' : 'username' });
  return person;
}

/** Loads people's names in one query. The caller must already be allowed to see these ids. */
export async function namePeople(ctx: Context, ids: Iterable<string>): Promise<(id: string) => Person> {
  const people = new Map((await listPeople(ctx.db, ids)).map((row) => [row.id, presentPerson(row)]));
  return (id) => orNotFound(people.get(id));
}
