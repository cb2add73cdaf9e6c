import { SHARING_LEVELS } from '#core/availability/sharing-level.ts';
import { accessFriendGrants, accessHidings, type Grant, type GrantScope } from '#server/features/friends/access.ts';
import { accessGroupGrants } from '#server/features/groups/access.ts';
import type { Context } from '#server/platform/context.ts';
import { groupedBy } from '#server/platform/db/by-user.ts';
import { listOwners } from './grant-queries.ts';

export interface EffectiveGrant extends Grant {
  timeZone: string;
  isFriend: boolean;
}

const pairOf = ({ ownerId, viewerId }: Omit<Grant, 'sharing'>) => `${ownerId} ${viewerId}`;

/** Someone from whom I hide keeps their grant, at `nothing`. They then see what they would if I had no calendar. */
async function readGroupGrants(ctx: Context, scope: GrantScope): Promise<Grant[]> {
  const grants = await accessGroupGrants(ctx, scope);
  const hidden = new Set(grants.length > 0 ? (await accessHidings(ctx, scope)).map(pairOf) : []);
  return grants.map((grant) => (hidden.has(pairOf(grant)) ? { ...grant, sharing: 'nothing' } : grant));
}

/**
 * Who may ask for whose availability, and at what level. The level set for a friend applies inside groups too. Between
 * people who are not friends, their most open group counts. A pause turns every level into `nothing`.
 */
export async function readGrants(ctx: Context, scope: GrantScope): Promise<EffectiveGrant[]> {
  const openness = ({ sharing }: Grant) => -SHARING_LEVELS.indexOf(sharing);
  const inGroups = (await readGroupGrants(ctx, scope)).sort((a, b) => openness(a) - openness(b));
  const strongestLast = [
    ...inGroups.map((grant) => ({ ...grant, isFriend: false })),
    ...(await accessFriendGrants(ctx, scope)).map((grant) => ({ ...grant, isFriend: true })),
  ];
  const grants = [...new Map(strongestLast.map((grant) => [pairOf(grant), grant])).values()];
  const ownerOf = groupedBy(
    await listOwners(
      ctx.db,
      grants.map(({ ownerId }) => ownerId),
    ),
    ({ id }) => id,
  );
  return grants.flatMap((grant) =>
    ownerOf(grant.ownerId).map(({ timeZone, isPaused }) => ({
      ...grant,
      timeZone,
      sharing: isPaused ? 'nothing' : grant.sharing,
    })),
  );
}
