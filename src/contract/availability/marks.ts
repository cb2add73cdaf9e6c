import { z } from 'zod';
import { me } from '../dependencies.ts';
import { jointProblem } from '../errors.ts';
import { MAX_NOTE_LENGTH, MAX_SLOTS_AT_ONCE } from '../limits.ts';
import { defineRoute } from '../route.ts';
import { byId, clientId, id, instant, isCorrection, line, plainDate, rangeEnd, seen } from '../values.ts';
import { markStatus, slot, slotName } from './availability.ts';

const note = line(MAX_NOTE_LENGTH).nullish().describe('Friends can read it');
const whichSlot = z.object({ date: plainDate, slot: slotName });
const setOrClear = z.object({
  status: markStatus.nullish().describe('`null` clears it. Left out, it stays as it is, and only the note changes'),
  note: note.describe('Friends can read it. It replaces the note on the slot, and can stand without a status'),
  keepsNote: z.boolean().optional().describe('Leaves the note on the slot as it is, whatever `note` says'),
  undoId: id.optional().describe('Chosen by the client. With it, a mark can be undone, and its retry changes nothing'),
});

const rangeMark = z.object({
  id: z.string(),
  kind: z.enum(['days', 'time', 'free_until']),
  start: instant,
  end: instant,
  firstDate: plainDate.nullable().describe('For whole days, which follow me to another zone'),
  lastDate: plainDate.nullable(),
  status: markStatus,
  note: z.string().nullable(),
});

export type RangeMark = z.input<typeof rangeMark>;

const newRangeMark = z
  .object({ from: rangeEnd, to: rangeEnd, firstDate: plainDate, lastDate: plainDate })
  .partial()
  .extend({ status: markStatus, note, clientId, isCorrection })
  .refine(
    ({ from, to, firstDate, lastDate }) =>
      firstDate && lastDate
        ? (from ?? to) === undefined
        : from !== undefined && to !== undefined && !(firstDate ?? lastDate),
    jointProblem('dates_or_times', { field: 'from' }),
  );

export const marks = {
  markSlot: defineRoute({
    method: 'PUT',
    path: '/api/availability/slots',
    summary: 'Set one of my slots by hand, write a note on it, or clear it',
    access: 'user',
    body: whichSlot.extend(setOrClear.shape).extend({ seen }),
    reply: slot,
  }),
  markSlots: defineRoute({
    method: 'PUT',
    path: '/api/availability/slots/many',
    summary: 'Set or clear many of my slots: all of them, or none. Clearing them ignores `note`',
    access: 'user',
    body: setOrClear.extend({ slots: z.array(whichSlot).min(1).max(MAX_SLOTS_AT_ONCE) }),
  }),
  undoSlots: defineRoute({
    method: 'DELETE',
    path: '/api/availability/slot-changes/:undoId',
    summary: 'Undo a change of slots, on those that have not been changed again since',
    access: 'user',
    params: z.object({ undoId: id }),
  }),
  markRange: defineRoute({
    method: 'POST',
    path: '/api/availability/ranges',
    summary: 'Set a range by hand: exact with `from` and `to`, or whole days from `firstDate` to `lastDate`',
    access: 'user',
    body: newRangeMark,
    reply: rangeMark,
    status: 201,
  }),
  listRanges: defineRoute({
    method: 'GET',
    path: '/api/availability/ranges',
    summary: 'The ranges that I set and that have not ended, soonest first',
    access: 'user',
    reply: z.array(rangeMark),
    dependsOn: [{ kind: 'availability', id: me }],
  }),
  clearRange: defineRoute({
    method: 'DELETE',
    path: '/api/availability/ranges/:id',
    summary: 'Clear a range, or end "I\'m free until…" early',
    access: 'user',
    params: byId,
  }),
  freeUntil: defineRoute({
    method: 'PUT',
    path: '/api/availability/free-until',
    summary: 'Say that I am free from now until a time. It replaces the previous one, and expires by itself',
    access: 'user',
    body: z.object({ until: instant, note }),
    reply: rangeMark,
  }),
};
