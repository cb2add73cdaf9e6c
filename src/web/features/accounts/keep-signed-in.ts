import { HOUR } from '#core/time/instant.ts';
import { send } from '#web/lib/api/client.ts';

const COOKIE_RENEWAL_INTERVAL = 6 * HOUR;

/** An open socket keeps the session alive, but only a reply can renew its cookie, and a tab may sit idle for weeks. */
export function keepSignedIn(signal: AbortSignal): void {
  const timer = setInterval(() => send('GET /api/auth/user').catch(() => undefined), COOKIE_RENEWAL_INTERVAL);
  signal.addEventListener('abort', () => clearInterval(timer));
}
