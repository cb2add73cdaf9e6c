import type { Seen } from '#contract/values.ts';
import { fingerprint } from '#core/text/fingerprint.ts';
import { ApiError } from './api-error.ts';

/**
 * Refuses an edit if one of the fields that it changes now holds a value that its author has not seen. `current` has the
 * fields as a reply gives them. Call it under the lock that the write takes, or two edits could both pass.
 */
export function refuseIfChanged(seen: Seen | undefined, current: object): void {
  const values = new Map(Object.entries(current));
  for (const [field, known] of Object.entries(seen ?? {}))
    if (!known.includes(fingerprint(values.get(field)))) throw new ApiError('changed_meanwhile', { field });
}

/** For a body that has to be whole: `current`, with the fields that `seen` names taken from `sent`. */
export function withEdited<Parts extends object>(current: Parts, sent: Partial<Parts>, seen: Seen): Parts {
  const values = new Map(Object.entries(sent));
  return { ...current, ...Object.fromEntries(Object.keys(seen).map((field) => [field, values.get(field)])) };
}
