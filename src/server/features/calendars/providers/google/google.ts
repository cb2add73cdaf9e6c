import { z } from 'zod';
import { instant } from '#contract/values.ts';
import type { BusyInterval } from '#core/availability/status.ts';
import { flatten } from '#core/availability/timeline.ts';
import { DAY, formatInstant } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import { SyncFailure } from '#server/features/calendars/sync-failure.ts';
import type { Context } from '#server/platform/context.ts';
import { inBatches } from '#server/platform/db/batches.ts';
import type { Account, RemoteCalendar } from '../provider.ts';
import { createGoogleClient, type GoogleClient } from './client.ts';
import type { GoogleSecret } from './oauth.ts';

/** Google documents no longest range, and is known to refuse 120 days. */
const RANGE_PER_CALL = 60 * DAY;
const CALENDARS_PER_CALL = 50;
const MAX_PAGES = 20;

/** Holidays and birthdays give no usable free/busy. */
const GENERATED = /#(holiday|contacts)@group\.v\.calendar\.google\.com$/;

const calendarPage = z.object({
  nextPageToken: z.string().optional(),
  // Google leaves the list out of a page that is empty.
  items: z
    .array(
      z.object({
        id: z.string(),
        summary: z.string().optional(),
        summaryOverride: z.string().optional(),
        accessRole: z.string(),
        primary: z.boolean().optional(),
        hidden: z.boolean().optional(),
      }),
    )
    .default([]),
});

const freeBusy = z.object({
  calendars: z.record(
    z.string(),
    z.object({
      errors: z.array(z.unknown()).optional(),
      busy: z.array(z.object({ start: instant, end: instant })).optional(),
    }),
  ),
});

export async function openGoogle(ctx: Context, secret: GoogleSecret): Promise<Account<GoogleSecret>> {
  const client = createGoogleClient(ctx, secret);
  return {
    calendars: secret.canList
      ? await listCalendars(client)
      : [{ remoteId: 'primary', name: secret.email, countsByDefault: true }],
    async read(chosen, { window }) {
      const busy: BusyInterval[][] = [];
      for (let start = window.start; start < window.end; start += RANGE_PER_CALL) {
        const range = { start, end: Math.min(start + RANGE_PER_CALL, window.end) };
        for (const calendars of inBatches(chosen, CALENDARS_PER_CALL))
          busy.push(await queryBusy(client, calendars, range));
      }
      return [{ busy: flatten(busy.flat()), warnings: 0 }];
    },
    secret: client.secret,
  };
}

async function listCalendars(client: GoogleClient): Promise<RemoteCalendar[]> {
  const calendars: RemoteCalendar[] = [];
  // Hidden calendars are listed too. Otherwise, hiding one in Google would silently show its time as free here.
  const query = new URLSearchParams({ maxResults: '250', showHidden: 'true' });
  for (let pages = 0; pages < MAX_PAGES; pages++) {
    const { items, nextPageToken } = await client.call(`users/me/calendarList?${query}`, calendarPage);
    calendars.push(...items.filter(({ id }) => !GENERATED.test(id)).map(describe));
    if (!nextPageToken) return calendars;
    query.set('pageToken', nextPageToken);
  }
  throw new SyncFailure('calendar_too_complex');
}

function describe(entry: z.output<typeof calendarPage>['items'][number]): RemoteCalendar {
  return {
    remoteId: entry.id,
    name: entry.summaryOverride ?? entry.summary ?? entry.id,
    countsByDefault: entry.primary || (entry.accessRole === 'owner' && !entry.hidden),
  };
}

async function queryBusy(client: GoogleClient, calendars: RemoteCalendar[], range: Interval): Promise<BusyInterval[]> {
  const items = calendars.map(({ remoteId }) => ({ id: remoteId }));
  const reply = await client.call('freeBusy', freeBusy, {
    timeMin: formatInstant(range.start),
    timeMax: formatInstant(range.end),
    items,
  });
  return items.flatMap(({ id }) => {
    const { errors = [], busy } = reply.calendars[id] ?? {};
    // Google reports a calendar's error with status 200 and an empty `busy`, which must not be read as free time.
    if (errors.length > 0 || !busy) throw new SyncFailure('calendar_incomplete');
    return busy.map(({ start, end }) => ({ start, end, status: 'busy' as const }));
  });
}
