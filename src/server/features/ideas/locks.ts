import type { IdeaRow } from './rows.ts';

// Locks are taken in the order of their names, so a group's always comes before an author's.
export const groupLockOf = (groupId: string) => `ideas for ${groupId}`;
export const authorLockOf = (authorId: string) => `ideas of ${authorId}`;

/** An idea has no lock of its own, because a parting must also hold back ideas that are still being created. */
export function locksOf({ authorId, groupId }: Pick<IdeaRow, 'authorId' | 'groupId'>): string[] {
  return groupId ? [groupLockOf(groupId), authorLockOf(authorId)] : [authorLockOf(authorId)];
}
