import type { IdeaRow } from './rows.ts';

// Locks are taken in the order of their names, so a group's always comes before an author's.
export const groupLockOf = (groupId: string) => `ideas for ${groupId}`;
export const authorLockOf = (authorId: string) => `ideas of ${authorId}`;

/** Not the idea's own: a parting must also hold back the ideas that don't exist yet. */
export function locksOf({ authorId, groupId }: Pick<IdeaRow, 'authorId' | 'groupId'>): string[] {
  return groupId ? [groupLockOf(groupId), authorLockOf(authorId)] : [authorLockOf(authorId)];
}
