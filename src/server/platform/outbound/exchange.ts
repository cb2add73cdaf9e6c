import { isIP } from 'node:net';
import type { Response } from 'undici';
import { codeOf } from '../cause.ts';
import type { Attempt } from './attempt.ts';
import { OutboundError } from './outbound-error.ts';
import type { Room } from './room.ts';

export interface Exchange {
  method: string;
  headers: Record<string, string>;
  body?: string | Uint8Array;
  maxBytes: number;
  room?: Room;
  attempt: Attempt;
}

export interface Answer {
  status: number;
  header(name: string): string | undefined;
  /** Each `Set-Cookie` header. They can't be joined as other headers are, because their dates hold commas. */
  cookies: string[];
  /** The body is read only for a success or a JSON error. It has its own buffer, so a worker can take it over. */
  bytes: Uint8Array<ArrayBuffer>;
}

/** Sends one request to addresses that `vetDestination` gave. It follows no redirect. */
export async function exchange(url: URL, addresses: string[], request: Exchange): Promise<Answer> {
  const { method, headers, body, attempt } = request;
  // undici is loaded on first use, so a server that never calls out saves its memory.
  const { Agent, fetch } = await import('undici');
  const pinned = addresses.map((address) => ({ address, family: isIP(address) }));
  const dispatcher = new Agent({ connect: { autoSelectFamily: true, lookup: (_, __, done) => done(null, pinned) } });
  try {
    const response = await fetch(url, {
      method,
      headers,
      body,
      signal: attempt.signal,
      dispatcher,
      redirect: 'manual',
    }).catch(explain);
    const header = (name: string) => response.headers.get(name) ?? undefined;
    const isWanted = response.ok || header('content-type')?.includes('json');
    return {
      status: response.status,
      header,
      cookies: response.headers.getSetCookie(),
      bytes: isWanted ? await readCapped(response, request) : new Uint8Array(),
    };
  } finally {
    await dispatcher.destroy();
  }
}

function explain(error: Error): never {
  const code = codeOf(error.cause);
  if (/CERT|UNABLE_TO_VERIFY/.test(code)) throw new OutboundError('bad_certificate');
  throw new OutboundError(code.includes('TIMEOUT') ? 'timed_out' : 'unreachable');
}

/** Counts bytes after decompression, so that a small reply can't unpack into a huge one. */
async function readCapped(response: Response, { maxBytes, room, attempt }: Exchange): Promise<Uint8Array<ArrayBuffer>> {
  let [buffer, size] = [new Uint8Array(), 0];

  // Each chunk is copied at once, because keeping them to join at the end would take twice the memory. The system gives
  // a large buffer its memory only as it is written to.
  async function growTo(wanted: number): Promise<void> {
    if (wanted > maxBytes) throw new OutboundError('too_large');
    if (wanted <= buffer.length) return;
    const larger = new Uint8Array(Math.min(room ? await room.fit(wanted, attempt) : 2 * wanted, maxBytes));
    larger.set(buffer.subarray(0, size));
    buffer = larger;
  }

  await growTo(Number(response.headers.get('content-length')) || 0);
  for await (const chunk of chunksOf(response)) {
    await growTo(size + chunk.length);
    buffer.set(chunk, size);
    size += chunk.length;
    attempt.received += chunk.length;
  }
  return buffer.subarray(0, size);
}

async function* chunksOf({ body }: Response): AsyncGenerator<Uint8Array> {
  try {
    yield* body ?? [];
  } catch {
    throw new OutboundError('cut_short');
  }
}
