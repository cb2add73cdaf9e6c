import { z } from 'zod';
import { BUSY_STATUSES } from '../core/availability/status.ts';
import { problem } from './errors.ts';
import { MAX_IMPORT_BYTES, MAX_IMPORT_INTERVALS, MAX_SOURCE_NAME_LENGTH } from './limits.ts';
import { defineRoute } from './route.ts';
import { SYNC_PROBLEMS } from './sync-problems.ts';
import { clientId, id, instant, line, range, whenValid } from './values.ts';

const busyInterval = z
  .object({ start: instant, end: instant, status: z.enum(BUSY_STATUSES) })
  .refine(({ start, end }) => start < end, { ...problem('range_reversed', { field: 'end' }), ...whenValid });

/** Counted before any is read, so that too many are refused at once. */
const busyIntervals = z
  .array(z.unknown())
  .max(MAX_IMPORT_INTERVALS)
  .meta({ items: z.toJSONSchema(busyInterval, { io: 'input', target: 'openapi-3.0' }) })
  .pipe(z.array(busyInterval));

export const calendarChoice = z.object({
  id,
  isSelected: z.boolean(),
  allDay: z.enum(['auto', 'busy', 'free']).describe('Whether all-day events count; `auto` follows each event'),
});

export const source = z.object({
  id: z.string(),
  kind: z.enum(['file', 'link', 'caldav', 'icloud', 'google']),
  name: z.string(),
  state: z.enum(['ok', 'failing', 'reconnect']),
  problem: z
    .object({ code: z.enum(SYNC_PROBLEMS), message: z.string() })
    .nullable()
    .describe('Why the last sync failed'),
  syncedAt: instant.describe('The last good sync; for a file, its import'),
  confirmedAt: instant.describe('When it was last known to be right'),
  freshness: z.enum(['fresh', 'aging', 'stale']).describe('While one source is stale, free time shows as unknown'),
  warnings: z.number().describe('Lines that could not be read in the last good sync'),
  calendars: z.array(calendarChoice.extend({ name: z.string() })).describe('None for a file'),
  from: instant,
  to: instant,
});

export type Source = z.input<typeof source>;

const byId = z.object({ id });

export const calendars = {
  importFile: defineRoute({
    method: 'POST',
    path: '/api/calendar/imports',
    summary: 'Store the busy time of a calendar file. The same name replaces',
    access: 'user',
    body: range(Infinity).safeExtend({
      name: line(MAX_SOURCE_NAME_LENGTH).min(1),
      busy: busyIntervals,
      clientId,
    }),
    reply: source,
    status: 201,
    rateLimits: ['calendarImport'],
    maxBodyBytes: MAX_IMPORT_BYTES,
  }),
  listSources: defineRoute({
    method: 'GET',
    path: '/api/calendar/sources',
    summary: 'My calendars, oldest first',
    access: 'user',
    reply: z.array(source),
  }),
  confirmSource: defineRoute({
    method: 'POST',
    path: '/api/calendar/sources/:id/confirm',
    summary: 'Say that a file is still right',
    access: 'user',
    params: byId,
    reply: source,
  }),
  removeSource: defineRoute({
    method: 'DELETE',
    path: '/api/calendar/sources/:id',
    summary: 'Remove or disconnect a calendar, and erase its busy time and secrets',
    access: 'user',
    params: byId,
  }),
};
