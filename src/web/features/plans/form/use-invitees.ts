import { useState } from 'react';
import type { Start } from './use-start.ts';

/**
 * Who is ticked, and so exactly who will be invited. Only the person's own ticks are kept. The others follow `start`, so
 * choosing a group ticks its members, and dropping it leaves nobody invited whom the form no longer shows.
 */
export function useInvitees(start?: Start) {
  const [byHand, setByHand] = useState<Record<string, boolean>>({});
  const all = start?.candidates.map(({ id }) => id) ?? [];
  const offered = new Set(start?.inviteeIds);
  const inviteeIds = all.filter((id) => byHand[id] ?? offered.has(id));
  function invite(ids: string[]): void {
    const changed = all.filter((id) => ids.includes(id) !== inviteeIds.includes(id));
    setByHand({ ...byHand, ...Object.fromEntries(changed.map((id) => [id, ids.includes(id)])) });
  }
  return { inviteeIds, invite };
}
