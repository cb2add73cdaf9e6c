import { isIP } from 'node:net';
import type { Response } from 'undici';
import { codeOf } from '../cause.ts';
import { joinBytes } from '../large-bytes.ts';
import { OutboundError } from './outbound-error.ts';

export interface Exchange {
  method: string;
  headers: Record<string, string>;
  body?: string | Uint8Array;
  maxBytes: number;
  signal: AbortSignal;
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
export async function exchange(url: URL, addresses: string[], { maxBytes, ...request }: Exchange): Promise<Answer> {
  // undici is loaded on first use, so a server that never calls out saves its memory.
  const { Agent, fetch } = await import('undici');
  const pinned = addresses.map((address) => ({ address, family: isIP(address) }));
  const dispatcher = new Agent({ connect: { autoSelectFamily: true, lookup: (_, __, done) => done(null, pinned) } });
  try {
    const response = await fetch(url, { ...request, dispatcher, redirect: 'manual' }).catch(explain);
    const header = (name: string) => response.headers.get(name) ?? undefined;
    const isWanted = response.ok || header('content-type')?.includes('json');
    return {
      status: response.status,
      header,
      cookies: response.headers.getSetCookie(),
      bytes: isWanted ? await readCapped(response, maxBytes) : new Uint8Array(),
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
async function readCapped(response: Response, maxBytes: number): Promise<Uint8Array<ArrayBuffer>> {
  if (Number(response.headers.get('content-length')) > maxBytes) throw new OutboundError('too_large');
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of response.body ?? []) {
      size += chunk.length;
      if (size > maxBytes) break;
      chunks.push(chunk);
    }
  } catch {
    throw new OutboundError('cut_short');
  }
  if (size > maxBytes) throw new OutboundError('too_large');
  return joinBytes(chunks);
}
