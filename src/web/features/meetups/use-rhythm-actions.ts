import type { RhythmReply } from '#contract/meetups/meetups.ts';
import { patch } from '#web/lib/api/cache.ts';
import { type Body, send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { meetupsQuery, rhythmsQuery } from './queries.ts';

type Changes = Body<'PUT /api/rhythms/:id'>;
type Company = Pick<RhythmReply, 'id' | 'isGroup'>;

const NEW_RHYTHM = { lastMetAt: null, hasPlan: false, isDue: false, snoozedUntil: null, metAt: null };

/** `onChanged` runs once a change is saved. */
export function useRhythmActions({ id, isGroup }: Company, onChanged?: (changes: Changes) => void) {
  const subject = ['rhythm', id];
  const others = <One extends Company>(all: One[]) => all.filter((one) => one.id !== id);
  function preview({ pace, isSnoozed }: Changes) {
    if (isSnoozed) return [patch(meetupsQuery, others)];
    if (!pace) return [];
    const stored = (all: RhythmReply[]) => all.find((one) => one.id === id);
    return [patch(rhythmsQuery, (all) => [...others(all), { id, isGroup, ...NEW_RHYTHM, ...stored(all), pace }])];
  }
  const change = useAction({
    subject,
    run: (body: Changes) => send('PUT /api/rhythms/:id', { params: { id }, body }),
    preview,
    onSuccess: (_, changes) => onChanged?.(changes),
  });
  const remove = useAction({
    subject,
    run: () => send('DELETE /api/rhythms/:id', { params: { id } }),
    preview: () => [patch(rhythmsQuery, others)],
  });
  return { change: change.mutate, remove: remove.mutate, isSaving: change.isPending };
}
