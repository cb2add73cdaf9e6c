import { type QueryKey, queryOptions } from '@tanstack/react-query';
import i18next from 'i18next';
import type { ApiRoute } from '#contract/api.ts';
import type { Route, Wire } from '#contract/route.ts';
import { CHANGED_HEADER, DEPENDS_ON_HEADER } from '#contract/topics.ts';
import { scheduler } from './cache.ts';
import { withDeadline } from './deadline.ts';
import { ApiError } from './error.ts';
import { findInSnapshot } from './snapshot.ts';

type Routes = { [R in ApiRoute as `${R['method']} ${R['path']}`]: R };
type Call = keyof Routes;
export type ReadPath = Extract<ApiRoute, { method: 'GET' }>['path'];
type PostedReadPath = Extract<ApiRoute, { isRead: true }>['path'];

type Upload<R> = R extends { takes: string } ? { body: Blob } : unknown;
type Input<R extends Route> = { [Part in keyof R & ('params' | 'query' | 'body')]: Wire<R, Part> } & Upload<R>;
type Arguments<R extends Route> = keyof Input<R> extends never ? [] : [Input<R> & { signal?: AbortSignal }];

export type Body<C extends Call> = Wire<Routes[C], 'body'>;
export type Reply<C extends Call> = Wire<Routes[C], 'reply'>;

interface AnyInput {
  params?: Record<string, string>;
  query?: Record<string, string | undefined>;
  body?: unknown;
  signal?: AbortSignal;
}

function fill(path: string, { params = {}, query = {} }: AnyInput = {}): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) if (value !== undefined) search.set(name, value);
  const filled = path.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(params[name] ?? ''));
  return `${filled}?${search}`.replace(/\?$/, '');
}

function exchange<Result>(method: string, url: string, input: AnyInput, queryKey?: QueryKey): Promise<Result> {
  const { body } = input;
  const isUpload = body instanceof Blob;
  const type = isUpload ? body.type : 'application/json';
  const call = { url, isUpload, isWrite: method !== 'GET' && !queryKey, isDelete: method === 'DELETE' };
  return withDeadline({ ...call, signal: input.signal }, async (signal, headers) => {
    const response = await fetch(url, {
      method,
      credentials: 'include',
      signal,
      headers: { ...headers, 'Accept-Language': i18next.language, ...(body !== undefined && { 'Content-Type': type }) },
      body: isUpload ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const dependencies = response.headers.get(DEPENDS_ON_HEADER);
    if (queryKey && dependencies) scheduler.learn(queryKey, JSON.parse(dependencies));
    scheduler.hear(JSON.parse(response.headers.get(CHANGED_HEADER) ?? '[]'));
    if (!response.ok) throw new ApiError(response.status, response.statusText, text);
    return JSON.parse(text || 'null');
  });
}

/** Reads wait for a snapshot that is on its way, because its ticket covers only the reads that are made after it. */
async function request<Result>(method: string, url: string, input: AnyInput, queryKey?: QueryKey): Promise<Result> {
  const early = method === 'GET' || queryKey ? await findInSnapshot(queryKey) : undefined;
  return early ? (early.reply as Result) : exchange(method, url, input, queryKey);
}

/** The address of a route that the browser goes to. */
export function urlOf<Path extends ReadPath>(path: Path, ...[input]: Arguments<Routes[`GET ${Path}` & Call]>): string {
  return fill(path, input as AnyInput);
}

/** `send('PUT /api/friends/:userId', { params, body })` */
export function send<C extends Call>(call: C, ...[input]: Arguments<Routes[C]>): Promise<Reply<C>> {
  const [method = '', path = ''] = call.split(' ');
  const parts = (input ?? {}) as AnyInput;
  return request(method, fill(path, parts), parts);
}

/** For a write made as the page closes. The browser sends it even once the page has gone, and nobody reads the reply. */
export function sendOnLeaving<C extends Call>(call: C, ...[input]: Arguments<Routes[C]>): void {
  const [method = '', path = ''] = call.split(' ');
  const parts = input as AnyInput | undefined;
  const headers = { 'Content-Type': 'application/json' };
  fetch(fill(path, parts), { method, headers, body: JSON.stringify(parts?.body), keepalive: true }).catch(() => {});
}

/** Options for `useQuery`. The key's segments, joined with '/', are the URL. */
export function read<Path extends ReadPath>(path: Path, ...input: Arguments<Routes[`GET ${Path}` & Call]>) {
  return queryOptions({
    queryKey: urlOf(path, ...input).split('/') as QueryKey,
    queryFn: fetchRead<Reply<`GET ${Path}` & Call>>,
  });
}

export function fetchRead<Result>({ queryKey }: { queryKey: QueryKey }): Promise<Result> {
  return request('GET', queryKey.join('/'), {}, queryKey);
}

/** The same for a read that is a POST, because its question is too long for an address. */
export function readByPost<Path extends PostedReadPath>(path: Path, body: Body<`POST ${Path}` & Call>) {
  return queryOptions({
    queryKey: [...path.split('/'), body],
    queryFn: ({ queryKey }) => request<Reply<`POST ${Path}` & Call>>('POST', path, { body }, queryKey),
  });
}

/** Lets the server know a retry from a second create. `crypto.randomUUID` is missing on plain HTTP. */
export function newClientId(): string {
  const digit = (bits: number) => (crypto.getRandomValues(new Uint8Array(1))[0] ?? 0) % 2 ** bits;
  return 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, (place) =>
    (place === 'x' ? digit(4) : 8 + digit(2)).toString(16),
  );
}
