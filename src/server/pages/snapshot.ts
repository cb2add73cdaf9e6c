import { once } from 'node:events';
import type { Readable } from 'node:stream';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { ROUTES } from '#contract/api.ts';
import { LANGUAGES, type Language } from '#contract/language.ts';
import { isRead } from '#contract/route.ts';
import {
  type AnsweredRead,
  type Ask,
  type Drawing,
  LANGUAGE_PARAMETER,
  SESSION_ADDRESS,
  SETTINGS_ADDRESS,
  type Snapshot,
} from '#contract/snapshot.ts';
import { DEPENDS_ON_HEADER } from '#contract/topics.ts';
import { SECOND } from '#core/time/instant.ts';
import { identify } from '../features/accounts/access.ts';
import { staysConnected } from '../features/accounts/session-renewal-actions.ts';
import type { Context } from '../platform/context.ts';
import { languageOf } from '../platform/http/caller.ts';
import { accountOrAddressOf } from '../platform/http/rate-limits.ts';
import { holdNews } from '../platform/realtime/held-news.ts';
import type { Drawer } from './drawer.ts';

/** On a busy server, the page is sent with what there is after this long, and makes its other reads itself. */
const PATIENCE = 2 * SECOND;
/** Larger replies would make the page slow to arrive and the drawing costly, so the page reads them itself. */
const MOST_CHARACTERS = 500_000;
const VISITOR: AnsweredRead = { address: SESSION_ADDRESS, dependsOn: [{ kind: 'account' }], reply: null };

export interface Opening {
  /** A `Snapshot`, as JSON. */
  snapshot: string;
  drawing: Drawing | undefined;
}

export function languageOfPage(request: FastifyRequest, url: URL): Language {
  const asked = request.user ? undefined : url.searchParams.get(LANGUAGE_PARAMETER);
  return LANGUAGES.find((language) => language === asked) ?? languageOf(request);
}

/** Adds a field whose value is JSON already. Replies can be large, so the server's own thread never parses them. */
const withField = (object: object, name: string, json: string) =>
  `${JSON.stringify({ ...object, [name]: 0 }).slice(0, -'0}'.length)}${json}}`;

const isPostedRead = (address: string) => ROUTES.some((route) => route.path === address && isRead(route));

/** A reply can be tens of megabytes. It is taken to its end, so that its route finishes, but is not held. */
async function readIfSmall(reply: Readable): Promise<string | undefined> {
  let text: string | undefined = '';
  for await (const piece of reply.setEncoding('utf8'))
    text = text === undefined || text.length > MOST_CHARACTERS ? undefined : text + piece;
  return text;
}

/**
 * Makes a read through the API itself, with the caller's cookie, so that every rule of access and every limit applies.
 * Gives an `AnsweredRead` as JSON. A read that fails is left for the page to make, which then shows the reason.
 */
async function answer(reply: FastifyReply, language: Language, ask: Ask): Promise<string | undefined> {
  const { server, headers, ip } = reply.request;
  if (ask.body !== undefined && !isPostedRead(ask.address)) return undefined;
  const response = await server.inject({
    url: ask.address,
    remoteAddress: ip,
    payloadAsStream: true,
    headers: { cookie: headers.cookie ?? '', 'accept-language': language },
    ...(ask.body !== undefined && { method: 'POST', payload: Object(ask.body) }),
  });
  // Reading the session renews its cookie.
  const { 'set-cookie': cookies, [DEPENDS_ON_HEADER]: topics, 'content-type': type } = response.headers;
  if (cookies && !reply.sent) reply.header('set-cookie', cookies);
  const body = await readIfSmall(response.stream());
  if (!body || response.statusCode !== 200 || !topics || !`${type}`.startsWith('application/json')) return undefined;
  return withField({ ...ask, dependsOn: JSON.parse(`${topics}`) }, 'reply', body);
}

/**
 * Finds out what a page reads by drawing it, makes those reads, and draws it again until it asks for nothing new. So no
 * list of a page's reads is written anywhere. Gives `undefined` if even the session could not be read in time.
 */
export async function openPage(
  ctx: Context,
  draw: Drawer,
  reply: FastifyReply,
  url: URL,
): Promise<Opening | undefined> {
  const { request } = reply;
  const user = await identify(ctx, request);
  request.user = user;
  const signal = AbortSignal.timeout(PATIENCE);
  const timeIsUp = once(signal, 'abort').then(() => undefined);
  const inTime = <Result>(work: Promise<Result>) => Promise.race([work, timeIsUp]);
  const language = languageOfPage(request, url);
  const ticket = user && (await inTime(holdNews(ctx, user.id)));

  const asked = new Set<string>();
  const reads = user ? [] : [JSON.stringify(VISITOR)];
  const answerAll = (asks: Ask[]) =>
    Promise.all(
      asks.map(async (ask) => {
        asked.add(JSON.stringify(ask));
        const read = await inTime(answer(reply, language, ask));
        if (read && reads.reduce((sum, { length }) => sum + length, read.length) <= MOST_CHARACTERS) reads.push(read);
        return read;
      }),
    );
  const firstReads = await answerAll(user ? [{ address: SESSION_ADDRESS }, { address: SETTINGS_ADDRESS }] : []);
  if (firstReads.includes(undefined)) return undefined;

  const { 'accept-language': acceptLanguage = '', 'user-agent': userAgent = '' } = request.headers;
  let drawing: Drawing | undefined;
  while (!signal.aborted) {
    const page = { url: url.href, language, acceptLanguage, userAgent, reads: `[${reads}]` };
    drawing = (await inTime(draw(accountOrAddressOf(request), page, signal))) ?? drawing;
    const wanted = drawing?.wanted.filter((ask) => !asked.has(JSON.stringify(ask))) ?? [];
    if (wanted.length === 0) break;
    await answerAll(wanted);
  }
  const session = user && { endsAt: user.sessionEndsAt, staysConnected: staysConnected(user) };
  const rest: Omit<Snapshot, 'reads'> = { ticket, session };
  return { snapshot: withField(rest, 'reads', `[${reads}]`), drawing };
}
