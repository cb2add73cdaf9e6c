import type { CookieJar } from 'tough-cookie';
import { MEGABYTE } from '#contract/limits.ts';
import { DAY, MINUTE, SECOND } from '#core/time/instant.ts';
import { Attempt } from './attempt.ts';
import { isAllowedPrivateHost, vetDestination } from './destination.ts';
import { type Answer, exchange } from './exchange.ts';
import type { Network } from './network.ts';
import { OutboundError } from './outbound-error.ts';
import type { Room } from './room.ts';

export const MAX_JSON_BYTES = 16 * MEGABYTE;
const MAX_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];

export interface OutboundRequest {
  url: URL;
  method?: string;
  headers?: Record<string, string>;
  body?: string | Uint8Array;
  maxBytes: number;
  /** Where the reply is held. `withRoom` sets it, for requests whose address or size a person can choose. */
  room?: Room;
  /** Gives the `Authorization` header for each hop, so a redirect can't leak a password. It may throw to stop. */
  authorize?(url: URL): string | undefined;
  /** Takes the place of `authorize` for a server that may answer with a challenge. */
  signIn?: SignIn;
}

/** Makes one hop by calling `send` with an `Authorization` header, or with none. It may call again after a refusal. */
export type SignIn = (
  hop: { url: URL; method: string; body?: string | Uint8Array },
  send: (authorization: string | undefined) => Promise<Answer>,
) => Promise<Answer>;

export interface OutboundReply extends Answer {
  /** The address that answered, after any redirects. */
  url: URL;
}

/** All HTTP requests from the server use this. Each hop must be to a public HTTPS address or an allowed host. */
export interface Outbound {
  send(request: OutboundRequest): Promise<OutboundReply>;
  /** Changes an address to HTTPS, unless the operator has allowed its host. */
  secured(url: URL): URL;
  findService: Network['findService'];
}

interface OutboundOptions {
  allowedHosts: readonly string[];
  network: Network;
  stopping: AbortSignal;
  /** The time allowed for a request, including all its redirects. */
  timeout?: number;
}

export function createOutbound({ allowedHosts, network, stopping, timeout = MINUTE }: OutboundOptions): Outbound {
  async function hop(url: URL, request: OutboundRequest, cookies: Cookies, attempt: Attempt): Promise<Answer> {
    const { method = 'GET', body, maxBytes, room, signIn } = request;
    const standIn = network.standInFor?.(url.origin);
    // Rebuilding the address from its parts drops any user name and password in it.
    const target = new URL(`${standIn ?? `${url.protocol}//${url.host}`}${url.pathname}${url.search}`);
    const addresses = standIn ? [] : await vetDestination(url, allowedHosts, network);

    async function sendWith(authorization: string | undefined): Promise<Answer> {
      const cookie = await cookies.headerFor(url);
      const headers = { ...request.headers, ...(authorization && { authorization }), ...(cookie && { cookie }) };
      const answer = await exchange(target, addresses, { method, headers, body, maxBytes, room, attempt });
      cookies.keep(url, answer.cookies);
      return answer;
    }

    return signIn ? signIn({ url, method, body }, sendWith) : sendWith(request.authorize?.(url));
  }

  /** Follows redirects. Unlike a browser, it keeps the method and the body, as CalDAV needs. */
  async function follow(request: OutboundRequest, attempt: Attempt): Promise<OutboundReply> {
    const cookies = createCookies();
    let { url } = request;
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      const answer = await hop(url, request, cookies, attempt);
      const location = REDIRECTS.includes(answer.status) && answer.header('location');
      const next = location && URL.parse(withoutWebcal(location, url), url.href);
      if (!next) return { ...answer, url };
      url = secured(next);
    }
    throw new OutboundError('redirect_loop');
  }

  async function send(request: OutboundRequest): Promise<OutboundReply> {
    stopping.throwIfAborted();
    const attempt = new Attempt(timeout);
    const abort = () => attempt.abort();
    stopping.addEventListener('abort', abort);
    try {
      return await follow(request, attempt);
    } catch (error) {
      stopping.throwIfAborted();
      throw attempt.signal.aborted ? new OutboundError('timed_out') : error;
    } finally {
      attempt.stopTimer();
      stopping.removeEventListener('abort', abort);
    }
  }

  function secured(url: URL): URL {
    return isAllowedPrivateHost(url, allowedHosts) ? url : new URL(url.href.replace(/^http:/, 'https:'));
  }

  return { send, secured, findService: network.findService };
}

/**
 * `webcal:` does not say whether its server speaks HTTPS, so it takes the scheme of the address that redirected to it.
 * The scheme is replaced as text, because setting the protocol of a `webcal:` URL to `https:` does nothing.
 */
function withoutWebcal(location: string, from: URL): string {
  return location.replace(/^webcal:/i, from.protocol).replace(/^webcals:/i, 'https:');
}

/** How long a server asked us to wait, up to a day. It may give seconds, or a time by its own clock. */
export function retryAfterOf({ header }: Pick<Answer, 'header'>): number {
  const asked = header('retry-after') ?? '';
  const seconds = Number(asked);
  const wait = Number.isNaN(seconds) ? Date.parse(asked) - Date.parse(header('date') ?? '') : seconds * SECOND;
  return Math.min(Math.ceil(Math.max(0, wait || 0)), DAY);
}

/** For `authorize`: gives the header at the origin of `url`, and stops at a redirect to any other. */
export function onlyAt({ origin }: URL, authorization?: string) {
  return (hop: URL) => {
    if (hop.origin !== origin) throw new OutboundError('redirected_elsewhere');
    return authorization;
  };
}

type Cookies = ReturnType<typeof createCookies>;

/** The cookies of one request and its redirects. Each goes only to the hosts and paths that a browser would give it. */
function createCookies() {
  const received: { url: URL; header: string }[] = [];
  let jar: CookieJar | undefined;
  return {
    keep(url: URL, headers: string[]): void {
      received.push(...headers.map((header) => ({ url, header })));
    },

    /** The value of the `Cookie` header, which is empty when no cookie is meant for this address. */
    async headerFor(url: URL): Promise<string> {
      for (const cookie of received.splice(0)) {
        // Few replies both set a cookie and lead to another request, so most servers never load the library.
        jar ??= new (await import('tough-cookie')).CookieJar();
        await jar.setCookie(cookie.header, cookie.url.href, { ignoreError: true });
      }
      return jar?.getCookieString(url.href) ?? '';
    },
  };
}
