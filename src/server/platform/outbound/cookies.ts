import type { CookieJar } from 'tough-cookie';

export type Cookies = ReturnType<typeof createCookies>;

/** The cookies of one request and its redirects. Each goes only to the hosts and paths that a browser would give it. */
export function createCookies() {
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
