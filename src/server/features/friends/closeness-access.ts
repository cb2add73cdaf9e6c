import { SMALL_CIRCLE } from '#contract/notifications/free-together.ts';
import type { Context } from '#server/platform/context.ts';
import { listStandings } from './closeness-queries.ts';
import { pairKeyOf } from './pair.ts';

/**
 * The friends to whom this person is close: first those who label them a close friend or family, then those who have so
 * few friends that they need no labels. A label is private to its author, so this person must never be shown the result.
 */
export async function findThoseCloseTo(ctx: Context, friendId: string): Promise<string[]> {
  const standings = await listStandings(ctx.db, friendId);
  const byLabel = standings.filter(({ label }) => label === 'close_friend' || label === 'family');
  const bySize = standings.filter(({ friendCount }) => Number(friendCount) <= SMALL_CIRCLE);
  return [...new Set([...byLabel, ...bySize].map(({ userId }) => userId))];
}

/** News that has this topic is withdrawn when the two friends part. */
export const topicOfFriendship = pairKeyOf;
