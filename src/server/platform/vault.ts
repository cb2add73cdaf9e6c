import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes } from 'node:crypto';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Encrypts secrets. Each is bound to its `purpose`, so a value copied to another row or use does not open there. */
export interface Vault {
  seal(purpose: string, value: unknown): string;
  /** Undefined if it was changed, or sealed under another key or for another purpose. */
  open<T>(purpose: string, sealed: string): T | undefined;
  /** A keyed hash. Equal secrets can be matched, but someone who has only the database cannot test guesses. */
  digest(text: string): string;
}

export function createVault(secretKey: string): Vault {
  const derive = (use: string) => Buffer.from(hkdfSync('sha256', secretKey, '', use, 32));
  const [sealingKey, digestKey] = [derive('seal'), derive('digest')];
  return {
    seal(purpose, value) {
      const nonce = randomBytes(NONCE_BYTES);
      const cipher = createCipheriv(CIPHER, sealingKey, nonce).setAAD(Buffer.from(purpose));
      const hidden = [cipher.update(JSON.stringify(value)), cipher.final()];
      return Buffer.concat([nonce, ...hidden, cipher.getAuthTag()]).toString('base64url');
    },
    open(purpose, sealed) {
      try {
        const bytes = Buffer.from(sealed, 'base64url');
        const decipher = createDecipheriv(CIPHER, sealingKey, bytes.subarray(0, NONCE_BYTES), {
          authTagLength: TAG_BYTES,
        });
        decipher.setAAD(Buffer.from(purpose)).setAuthTag(bytes.subarray(-TAG_BYTES));
        return JSON.parse(
          Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]).toString(),
        );
      } catch {
        return undefined;
      }
    },
    digest: (text) => createHmac('sha256', digestKey).update(text).digest('base64url'),
  };
}

/** A fingerprint of the secret key, which tells two keys apart and reveals neither. */
export const keyCheckOf = (vault: Vault) => vault.digest('key check');
