import type { CookieSerializeOptions } from '@fastify/cookie';
import { type Config, isServedOverHttps } from '../config.ts';

export function cookieAttributes(config: Config): CookieSerializeOptions {
  return { path: '/', httpOnly: true, sameSite: 'lax', secure: isServedOverHttps(config) };
}
