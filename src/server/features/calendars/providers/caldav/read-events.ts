import { unescape as decodeLeniently } from 'node:querystring';
import { MAX_CALENDAR_BYTES } from '#core/icalendar/limits.ts';
import { readInWorker } from '#server/features/calendars/reader/read-in-worker.ts';
import type { ReadTask } from '#server/features/calendars/reader/task.ts';
import { asSyncFailure, SyncFailure } from '#server/features/calendars/sync-failure.ts';
import type { Context } from '#server/platform/context.ts';
import { inBatches } from '#server/platform/db/batches.ts';
import { giveWay } from '#server/platform/fairness/give-way.ts';
import { addBusy } from '../add-busy.ts';
import type { Reading } from '../provider.ts';
import type { DavClient } from './client.ts';
import type { Entry } from './multistatus.ts';

const EVENTS_PER_MULTIGET = 100;
const MAX_MULTIGET_EVENTS = 20_000;

/**
 * Reads the events of one calendar. Some servers, such as Zoho's, list events without their data, which is then asked
 * for by name. Every listed event must end up read or known to be deleted, because any other would show as free time.
 */
export async function readEvents(
  ctx: Context,
  userId: string,
  client: DavClient,
  url: URL,
  options: Omit<ReadTask, 'format' | 'bytes'>,
): Promise<Reading> {
  const read = (bytes: ReadTask['bytes']) => readInWorker(ctx, userId, { ...options, format: 'multistatus', bytes });
  const reply = await client.queryEvents(url, options.window);
  const queried = await read(reply.bytes);
  const listed = await eventsAmong(queried.entries, [url, reply.url]);
  const missing = listed.filter((entry) => entry.data !== 'given' && !(entry.data === 'absent' && entry.status));
  if (missing.length > MAX_MULTIGET_EVENTS) throw new SyncFailure('calendar_too_complex');

  let { busy, warnings } = queried;
  let hasData = listed.some(isGiven);
  let room = MAX_CALENDAR_BYTES;
  for (const batch of inBatches(missing, EVENTS_PER_MULTIGET)) {
    const hrefs = batch.map(({ href }) => href);
    const { bytes } = await client.getEvents(url, hrefs, room).catch(blameTheData);
    room -= bytes.length;
    const fetched = await read(bytes);
    requireAnswers(batch, fetched.entries);
    busy = await addBusy(busy, fetched.busy);
    warnings += fetched.warnings;
    hasData ||= fetched.entries.some(isGiven);
  }
  // One deleted event is common. A server that finds none of the several that it has just listed is failing.
  if (listed.length > 1 && !hasData) throw new SyncFailure('calendar_incomplete');
  return { busy, warnings };
}

const isGiven = ({ data }: Entry) => data === 'given';

/** Leaves out the row for the calendar itself, which iCloud may write without its trailing slash. */
async function eventsAmong(entries: Entry[], calendarUrls: URL[]): Promise<Entry[]> {
  const ownPaths = calendarUrls.map(({ href }) => pathOf(href));
  const events: Entry[] = [];
  for (const entry of entries) {
    await giveWay();
    const { href, status = 200 } = entry;
    if (href && !href.endsWith('/') && !ownPaths.includes(pathOf(href))) events.push(entry);
    // An error here is about the whole reply. For example, 507 says that the server cut the list short.
    else if (!href || status !== 200) throw new SyncFailure('calendar_incomplete');
  }
  return events;
}

/** The calendar has just answered a query, so it would be wrong to say that it is gone, forbidden or not CalDAV. */
function blameTheData(error: unknown): never {
  const problem = asSyncFailure(error)?.problem;
  const isMisleading = problem === 'not_caldav' || problem === 'calendar_gone' || problem === 'access_refused';
  throw isMisleading ? new SyncFailure('calendar_incomplete') : error;
}

function requireAnswers(missing: Entry[], answers: Entry[]): void {
  const dataByName = new Map(answers.map(({ href, data }) => [nameOf(href), data]));
  for (const { href, data: listedAs } of missing) {
    const data = dataByName.get(nameOf(href));
    // A server may hide a forbidden event behind "not found", so one that it refused before is not taken as deleted.
    const isDeleted = data === 'absent' && listedAs !== 'refused';
    if (data !== 'given' && !isDeleted) throw new SyncFailure('calendar_incomplete');
  }
}

/** An href may be a path or a whole address, and servers differ in what they escape. */
function pathOf(href: string): string {
  return decodeLeniently(URL.parse(href)?.pathname ?? href).replace(/\/$/, '');
}

/** The last part of the path is enough to tell a calendar's events apart, and some replies spell the rest otherwise. */
function nameOf(href: string): string {
  return decodeLeniently(href.slice(href.lastIndexOf('/') + 1));
}
