import { z } from 'zod';
import { MEGABYTE } from '#contract/limits.ts';
import { instant } from '#contract/values.ts';
import { flatten } from '#core/availability/timeline.ts';
import { DAY, formatInstant } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import { failureOf, SyncFailure } from '#server/features/calendars/sync-failure.ts';
import type { Context } from '#server/platform/context.ts';
import { inBatches } from '#server/platform/db/batches.ts';
import type { OutboundReply } from '#server/platform/outbound/outbound.ts';
import { addBusy } from '../add-busy.ts';
import type { Account, Reading, RemoteCalendar } from '../provider.ts';
import { type GoogleSecret, refreshAccess } from './oauth.ts';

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
      busy: z.custom<unknown[]>(Array.isArray).optional(),
    }),
  ),
});

/** A long list is checked in batches, between which requests are served. */
const periods = z.array(z.object({ start: instant, end: instant }));
const PERIODS_A_STEP = 500;

export async function openGoogle(ctx: Context, secret: GoogleSecret): Promise<Account<GoogleSecret>> {
  const client = createGoogleClient(ctx, secret);
  return {
    calendars: secret.canList
      ? await listCalendars(client)
      : [{ remoteId: 'primary', name: secret.email, countsByDefault: true }],
    async *read(chosen, { window }) {
      for (let start = window.start; start < window.end; start += RANGE_PER_CALL) {
        const range = { start, end: Math.min(start + RANGE_PER_CALL, window.end) };
        for (const calendars of inBatches(chosen, CALENDARS_PER_CALL))
          yield { busy: await queryBusy(client, calendars, range), warnings: 0 };
      }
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

async function queryBusy(client: GoogleClient, calendars: RemoteCalendar[], range: Interval) {
  const items = calendars.map(({ remoteId }) => ({ id: remoteId }));
  const reply = await client.call('freeBusy', freeBusy, {
    timeMin: formatInstant(range.start),
    timeMax: formatInstant(range.end),
    items,
  });
  let all: Reading['busy'] = [];
  for (const { id } of items) {
    const { errors = [], busy } = reply.calendars[id] ?? {};
    // Google reports a calendar's error with status 200 and an empty `busy`, which must not be read as free time.
    if (errors.length > 0 || !busy) throw new SyncFailure('calendar_incomplete');
    for (const batch of inBatches(busy, PERIODS_A_STEP)) {
      const { data } = periods.safeParse(batch);
      if (!data) throw new SyncFailure('calendar_incomplete');
      all = await addBusy(all, flatten(data.map(({ start, end }) => ({ start, end, status: 'busy' as const }))));
    }
  }
  return all;
}

/** JSON is parsed in one step, so this bounds that step. It holds some 40,000 busy periods, for 60 days. */
const MAX_REPLY_BYTES = 4 * MEGABYTE;

const API = new URL('https://www.googleapis.com/calendar/v3/');

const refusal = z.object({
  error: z.object({ errors: z.array(z.object({ domain: z.string().optional(), reason: z.string().optional() })) }),
});

type GoogleClient = ReturnType<typeof createGoogleClient>;

function createGoogleClient(ctx: Context, initial: GoogleSecret) {
  let secret = initial;

  const send = (path: string, body: unknown) =>
    ctx.outbound.send({
      url: new URL(path, API),
      ...(body !== undefined && {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(body),
      }),
      maxBytes: MAX_REPLY_BYTES,
      authorize: (hop) => (hop.origin === API.origin ? `Bearer ${secret.accessToken}` : undefined),
    });

  /** Google can end a token before it expires, so a 401 leads to one refresh and one retry. */
  async function sendAuthorized(path: string, body: unknown): Promise<OutboundReply> {
    const first = secret.expiresAt > ctx.clock.now() ? await send(path, body) : undefined;
    if (first && first.status !== 401) return first;
    secret = await refreshAccess(ctx, secret);
    return send(path, body);
  }

  return {
    secret: () => secret,
    async call<Schema extends z.ZodType>(path: string, schema: Schema, body?: unknown): Promise<z.output<Schema>> {
      const reply = await sendAuthorized(path, body);
      if (reply.status !== 200) throw explain(reply);
      const answer = readJson(reply, schema);
      if (answer === undefined) throw new SyncFailure('calendar_incomplete');
      return answer;
    },
  };
}

/** Gives undefined for a body that is not the expected JSON, such as a proxy's error page. */
function readJson<Schema extends z.ZodType>({ bytes }: OutboundReply, schema: Schema) {
  try {
    return schema.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return undefined;
  }
}

/** Google answers 403 both for a spent quota, which is temporary, and for a missing permission, which is not. */
function explain(reply: OutboundReply): SyncFailure {
  const [cause] = readJson(reply, refusal)?.error.errors ?? [];
  if (cause?.reason === 'accessNotConfigured') return new SyncFailure('google_keys_refused');
  if (cause?.domain === 'usageLimits') return failureOf({ ...reply, status: 429 });
  if (cause?.reason === 'insufficientPermissions') return new SyncFailure('google_scope_missing');
  return reply.status === 401 ? new SyncFailure('google_access_ended') : failureOf(reply);
}
