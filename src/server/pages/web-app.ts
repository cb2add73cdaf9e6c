import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { SNAPSHOT_PATH } from '#contract/snapshot.ts';
import type { Context } from '../platform/context.ts';
import { ApiError } from '../platform/http/api-error.ts';
import { writeDocument } from './document.ts';
import { createDrawer, type Drawer } from './drawer.ts';
import { previewLink } from './link-previews.ts';
import { redirectLostShares } from './lost-shares.ts';
import { languageOfPage, openPage } from './snapshot.ts';

/** A link that someone posts in public must not bring its group or plan into a search engine. */
const SECRET_PAGES = /^\/[gj]\//i;

/** No cache may keep a page. It can hold someone's own data, and a visitor's would look signed out on going back to it. */
async function sendPrivately(reply: FastifyReply, type: string, text: string) {
  const { headers, user } = reply.request;
  // Another site could open a page again and again, and guess at its secrets from how well its own words compress.
  const isExposed = user && headers['sec-fetch-site'] === 'cross-site';
  const isCompressed = !isExposed && /\bgzip\b/.test(headers['accept-encoding'] ?? '');
  reply.type(`${type}; charset=utf-8`).header('cache-control', 'no-store');
  return isCompressed ? reply.header('content-encoding', 'gzip').send(await promisify(gzip)(text)) : reply.send(text);
}

async function serveFiles(http: FastifyInstance, root: string): Promise<void> {
  await http.register(fastifyStatic, {
    root,
    cacheControl: false,
    index: false,
    preCompressed: true,
    serveDotFiles: false,
  });
  // The plugin's own route lists a file's folder on every request, to check its spelling. The assets are a thousand files.
  http.get<{ Params: { name: string } }>('/assets/:name(^\\w[\\w.-]*$)', ({ params }, reply) =>
    reply.sendFile(`assets/${params.name}`),
  );
}

/** Any path that is neither a file nor the API is one of the web app's pages. Without `root`, only the API is served. */
export async function serveWebApp(ctx: Context, http: FastifyInstance, root?: string, drawer?: Drawer): Promise<void> {
  const { publicUrl } = ctx.config;
  const draw = root && (drawer ?? createDrawer(ctx, root));
  if (root) await serveFiles(http, root);
  http.addHook('onSend', ({ url }, reply, _, done) => {
    // An asset's name holds a hash of its contents.
    const policy = url.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache';
    if (!reply.hasHeader('cache-control')) reply.header('cache-control', policy);
    done();
  });

  /** The app can start without a snapshot, and then shows the failure in its own words. */
  async function tryOpening(reply: FastifyReply, url: URL) {
    if (!draw || reply.request.method !== 'GET') return undefined;
    return openPage(ctx, draw, reply, url).catch((err) => void ctx.log.error({ err }, 'a page has no snapshot'));
  }

  async function sendPage(request: FastifyRequest, reply: FastifyReply) {
    const { method, url: path } = request;
    const isPage = (method === 'GET' || method === 'HEAD') && path.startsWith('/') && !/^\/(api|assets)\//.test(path);
    if (!root || !isPage || !existsSync(join(root, 'index.html'))) throw new ApiError('not_found');
    const url = new URL(publicUrl + path);
    if (SECRET_PAGES.test(path)) reply.header('x-robots-tag', 'noindex');
    const opening = await tryOpening(reply, url);
    const language = languageOfPage(request, url);
    const preview = await previewLink(ctx, url, language);
    const contents = { ...opening, language, preview, isSignedIn: request.user !== undefined };
    return sendPrivately(reply, 'text/html', writeDocument(root, publicUrl, contents));
  }
  http.setNotFoundHandler(sendPage);
  http.get('/', sendPage);
  redirectLostShares(http);

  http.get(`${SNAPSHOT_PATH}/*`, async ({ url }, reply) => {
    const opening = await tryOpening(reply, new URL(publicUrl + url.slice(SNAPSHOT_PATH.length)));
    if (!opening) throw new ApiError('not_ready');
    return sendPrivately(reply, 'application/json', opening.snapshot);
  });
}
