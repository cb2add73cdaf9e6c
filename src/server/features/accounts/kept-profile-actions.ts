import { isDeepStrictEqual } from 'node:util';
import type { Context } from '#server/platform/context.ts';
import { takeStep } from '#server/platform/db/steps.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { publish } from '#server/platform/realtime/emit.ts';
import { accessAnyAccount } from './access.ts';
import { withKeptProfile } from './kept-profile-access.ts';
import {
  deleteKept,
  deleteUnusedPictures,
  insertKept,
  listKept,
  listKeptFor,
  updateKept,
} from './kept-profile-queries.ts';
import { findUserBy } from './queries.ts';

async function copyProfile(ctx: Context, userId: string) {
  const { firstName, lastName, username, searchKey, pictureId } = await accessAnyAccount(ctx, 'id', userId);
  return { firstName, lastName, username, searchKey, pictureId };
}

/** From now on, the viewer sees this person's name and picture as they are now. A copy that is already kept stays. */
export async function keepProfile(ctx: Context, userId: string, viewerId: string): Promise<void> {
  await insertKept(ctx.db, { userId, viewerId, ...(await copyProfile(ctx, userId)) });
}

/** The viewer sees this person's current name and picture again. */
export async function dropKeptProfile(ctx: Context, userId: string, viewerId: string): Promise<void> {
  const [kept] = await listKept(ctx.db, { userId, viewerId });
  if (!kept) return;
  await deleteKept(ctx.db, kept);
  await deleteUnusedPictures(ctx.db, [kept.pictureId]);
  const current = await findUserBy(ctx.db, 'id', userId);
  // When nothing differs, a frame would only tell the viewer that a block has been lifted.
  if (current && !isDeepStrictEqual(withKeptProfile(current, kept), current))
    publish(ctx, [viewerId], { kind: 'profile', id: userId });
}

/** These viewers are being shown the person's current name, so it becomes the one that they last saw. Gives those who had a copy. */
export async function renewKeptProfiles(ctx: Context, userId: string, viewerIds: string[]): Promise<string[]> {
  const kept = await listKept(ctx.db, { userId, viewerId: viewerIds });
  if (kept.length === 0) return [];
  const viewerId = kept.map((row) => row.viewerId);
  await updateKept(ctx.db, { userId, viewerId }, await copyProfile(ctx, userId));
  await deleteUnusedPictures(
    ctx.db,
    kept.map(({ pictureId }) => pictureId),
  );
  return viewerId;
}

/** Tells of a new name or picture those who see it even after a parting, such as the members of a shared group. */
export async function showNewName(ctx: Context, userId: string, viewerIds: string[]): Promise<void> {
  await renewKeptProfiles(ctx, userId, viewerIds);
  publish(ctx, viewerIds, { kind: 'profile', id: userId });
}

/** Tells of a new name or picture only those who have no kept copy. The others must not even learn of a change. */
export async function showNewNameUnlessKept(ctx: Context, userId: string, viewerIds: string[]): Promise<void> {
  const spared = new Set((await listKept(ctx.db, { userId, viewerId: viewerIds })).map(({ viewerId }) => viewerId));
  publish(
    ctx,
    viewerIds.filter((id) => !spared.has(id)),
    { kind: 'profile', id: userId },
  );
}

/** For a viewer whose account is being erased. A foreign key would take the copies, but would leave their pictures. */
export async function dropProfilesKeptFor(ctx: Context, viewer: UserRow): Promise<void> {
  for (const { userId } of await listKeptFor(ctx.db, { viewerId: viewer.id }))
    await takeStep(ctx, (ctx) => dropKeptProfile(ctx, userId, viewer.id));
}
