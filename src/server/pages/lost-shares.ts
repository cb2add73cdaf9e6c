import type { FastifyInstance } from 'fastify';
import { LOST_SHARE_PATH, SHARE_PATH } from '#contract/sharing.ts';

/**
 * The service worker takes what another app shares. If the browser has dropped the worker, the share comes here, and
 * is left unread. The page that it leads to says so, and installs the worker again.
 */
export function redirectLostShares(http: FastifyInstance): void {
  http.register(async (scope) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', async () => undefined);
    scope.post(SHARE_PATH, { config: { changesNothing: true } }, (_, reply) => reply.redirect(LOST_SHARE_PATH, 303));
  });
}
