import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type Config, MIN_SECRET_KEY_LENGTH } from './config.ts';
import { keyFileIn } from './data-dir.ts';
import { createToken } from './tokens.ts';

/** `SECRET_KEY`, or else a file made on the first start. Its text can be moved to `SECRET_KEY` as it is. */
export function loadSecretKey({ secretKey, dataDir }: Config): string {
  if (secretKey) return secretKey;
  const path = keyFileIn(dataDir);
  if (!existsSync(path)) createKeyFile(path);
  const key = readFileSync(path, 'utf8').trim();
  if (key.length < MIN_SECRET_KEY_LENGTH)
    throw new Error(`the key in ${path} is damaged. Restore it, or delete it to make another`);
  return key;
}

/** Writes a draft and hard-links it into place: a link never overwrites, and nobody can read a half-written key. */
function createKeyFile(path: string): void {
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, `${createToken()}\n`, { mode: 0o600, flush: true });
  try {
    linkSync(draft, path);
  } catch (error) {
    if (!existsSync(path)) throw error;
  } finally {
    rmSync(draft);
  }
}
