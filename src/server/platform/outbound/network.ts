import { lookup, Resolver } from 'node:dns/promises';
import { SECOND } from '#core/time/instant.ts';

/** How names become addresses. Tests replace it, and so reach only their own servers. */
export interface Network {
  resolve(hostname: string): Promise<string[]>;
  /** The address that a domain publishes for a service such as `_caldavs._tcp`, as RFC 6764 describes. */
  findService(name: string): Promise<string | undefined>;
  /** Gives the test server to call in place of a provider's origin. */
  standInFor?(origin: string): string | undefined;
}

export const systemNetwork: Network = {
  resolve: async (hostname) => (await lookup(hostname, { all: true })).map(({ address }) => address),

  async findService(name) {
    const resolver = new Resolver({ timeout: 3 * SECOND, tries: 1 });
    const [server] = (await resolver.resolveSrv(name).catch(() => [])).sort((a, b) => a.priority - b.priority);
    if (!server?.name) return undefined;
    const texts = (await resolver.resolveTxt(name).catch(() => [])).flat();
    const path = texts.find((text) => text.startsWith('path=/'))?.slice('path='.length) ?? '/.well-known/caldav';
    return `https://${server.name}:${server.port}${path}`;
  },
};
