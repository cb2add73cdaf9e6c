import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';

/** 192 random bits, safe in a link. */
export function createToken(): string {
  return randomBytes(24).toString('base64url');
}

/** A token is too random to guess, so a fast hash is enough to make a stolen table useless. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

export function isSameToken(a: string, b: string): boolean {
  return timingSafeEqual(Buffer.from(hashToken(a)), Buffer.from(hashToken(b)));
}
