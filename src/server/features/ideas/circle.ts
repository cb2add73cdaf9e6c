import { accessFriendIds } from '#server/features/friends/access.ts';
import { accessBlocks } from '#server/features/friends/block-access.ts';
import { accessRosters } from '#server/features/groups/access.ts';
import type { Context } from '#server/platform/context.ts';
import { fromJson } from '#server/platform/db/json.ts';
import { publish } from '#server/platform/realtime/emit.ts';
import type { IdeaRow } from './rows.ts';

/** One person's friends, blocks and groups. Each relation is mutual, so it tells both whom they see and who sees them. */
export interface Circle {
  userId: string;
  friendIds: Set<string>;
  blockedIds: Set<string>;
  rosters: Map<string, Set<string>>;
}

export async function readCircle(ctx: Context, userId: string): Promise<Circle> {
  return {
    userId,
    friendIds: new Set(await accessFriendIds(ctx, userId)),
    blockedIds: new Set((await accessBlocks(ctx, userId)).eitherWay),
    rosters: await accessRosters(ctx, userId),
  };
}

const areInGroup = ({ rosters }: Circle, { groupId }: IdeaRow, otherId: string) =>
  rosters.get(groupId ?? '')?.has(otherId) ?? false;

/** Whether the viewer may see the idea. Friendships, blocks and groups go both ways, so either person's `circle` will do. */
export function isInAudience(circle: Circle, idea: IdeaRow, viewerId: string): boolean {
  if (viewerId === idea.authorId) return true;
  const otherId = circle.userId === viewerId ? idea.authorId : viewerId;
  if (idea.audience === 'me' || circle.blockedIds.has(otherId)) return false;
  if (idea.audience === 'group') return areInGroup(circle, idea, otherId);
  return (
    circle.friendIds.has(otherId) && (idea.audience === 'friends' || fromJson(idea.audienceIds).includes(viewerId))
  );
}

/** Two friends of an author may be strangers, and then learn nothing of each other through the idea. */
export function knowEachOther(circle: Circle, idea: IdeaRow, otherId: string): boolean {
  if (otherId === circle.userId) return true;
  return !circle.blockedIds.has(otherId) && (circle.friendIds.has(otherId) || areInGroup(circle, idea, otherId));
}

/** `circle` must be the author's. */
function audienceIn(circle: Circle, idea: IdeaRow): string[] {
  const around = idea.audience === 'chosen' ? fromJson(idea.audienceIds) : circle.friendIds;
  const candidates = new Set([idea.authorId, ...around, ...(circle.rosters.get(idea.groupId ?? '') ?? [])]);
  // The chosen are listed already, so each is checked as a friend. Otherwise the list would be parsed for each of them.
  const asked = idea.audience === 'chosen' ? { ...idea, audience: 'friends' as const } : idea;
  return [...candidates].filter((id) => isInAudience(circle, asked, id));
}

export async function audienceOf(ctx: Context, idea: IdeaRow): Promise<string[]> {
  return audienceIn(await readCircle(ctx, idea.authorId), idea);
}

/** Tells everyone who sees any of these ideas, whose author's `circle` this is. Hundreds of ideas make one frame. */
export function publishIdeas(ctx: Context, circle: Circle, ideas: IdeaRow[]): void {
  const [first] = ideas;
  if (!first) return;
  const byAudience = new Map(ideas.map((idea) => [`${idea.audience} ${idea.groupId} ${idea.audienceIds}`, idea]));
  const readers = [...byAudience.values()].flatMap((idea) => audienceIn(circle, idea));
  publish(ctx, readers, ideas.length === 1 ? { kind: 'idea', id: first.id } : 'idea');
}
