import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Language } from '#contract/language.ts';
import { ApiError } from './api-error.ts';
import { languageOf } from './caller.ts';

/** What a chat app shows for a link. */
export interface Preview {
  title: string;
  description: string;
}

export interface WebApp {
  /** The folder of the built web app. Without it, only the API is served. */
  root: string | undefined;
  publicUrl: string;
  sessionCookieName: string;
  preview(url: URL, language: Language): Promise<Preview>;
}

/** Any path that is neither a file nor the API is one of the web app's pages. */
export async function serveWebApp(http: FastifyInstance, webApp: WebApp): Promise<void> {
  const { root, publicUrl, sessionCookieName, preview } = webApp;
  if (root)
    await http.register(fastifyStatic, {
      root,
      cacheControl: false,
      index: false,
      preCompressed: true,
      serveDotFiles: false,
    });
  http.addHook('onSend', ({ url }, reply, _, done) => {
    // An asset's name holds a hash of its contents.
    const policy = url.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache';
    if (!reply.hasHeader('cache-control')) reply.header('cache-control', policy);
    done();
  });

  async function sendPage(request: FastifyRequest, reply: FastifyReply) {
    const { method, url } = request;
    const isPage = (method === 'GET' || method === 'HEAD') && url.startsWith('/') && !/^\/(api|assets)\//.test(url);
    if (!root || !isPage || !existsSync(join(root, 'index.html'))) throw new ApiError('not_found');
    const language = languageOf(request);
    const tags =
      preloadTags(root, language, sessionCookieName in request.cookies) +
      previewTags(await preview(new URL(publicUrl + url), language), publicUrl);
    return reply
      .type('text/html; charset=utf-8')
      .send(readFileSync(join(root, 'index.html'), 'utf8').replace('</head>', () => `${tags}</head>`));
  }
  http.setNotFoundHandler(sendPage);
  http.get('/', sendPage);
}

function previewTags({ title, description }: Preview, publicUrl: string): string {
  const escaped = (text: string) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
  const properties = { type: 'website', site_name: 'Bientôt', title, description, image: `${publicUrl}/preview.png` };
  const tags = Object.entries(properties).map(
    ([name, value]) => `<meta property="og:${name}" content="${escaped(value)}">`,
  );
  return `${tags.join('')}<meta name="twitter:card" content="summary_large_image">`;
}

/** Written by the build, in scripts/first-load.mjs. */
type FirstLoads = Record<'landing' | 'home', Record<Language, string[]>>;

/** Names the scripts that the page will ask for next, each of which would cost a phone another round trip. */
function preloadTags(root: string, language: Language, hasSessionCookie: boolean): string {
  const { landing, home }: FirstLoads = JSON.parse(readFileSync(join(root, '.first-load.json'), 'utf8'));
  return (hasSessionCookie ? home : landing)[language]
    .map((script) => `<link rel="modulepreload" crossorigin href="/${script}">`)
    .join('');
}
