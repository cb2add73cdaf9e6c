import { hash, verify } from '@node-rs/argon2';
import { InvalidInput } from '#server/platform/http/api-error.ts';
import { createToken } from '#server/platform/tokens.ts';

/** Phones and keyboards spell "é" in two ways. */
const normalized = (password: string) => password.normalize('NFKC');

/**
 * One of OWASP's settings for Argon2id. The allocator gives a block this large straight back to the system, where it
 * would keep one of 19 MB for each thread.
 */
const COST = { memoryCost: 46 * 1024, timeCost: 1, parallelism: 1 };

export function hashPassword(password: string): Promise<string> {
  return hash(normalized(password), COST);
}

let decoyHash: Promise<string> | undefined;

/** Takes as long without an account as with one, so that timing does not tell who has one. */
export async function isRightPassword(passwordHash: string | null | undefined, password: string): Promise<boolean> {
  decoyHash ??= hashPassword(createToken());
  return verify(passwordHash ?? (await decoyHash), normalized(password));
}

/** For a new password. `field` is where a form shows the refusal. */
export async function vetPassword(password: string, email: string, field: string): Promise<void> {
  if (await isEasyToGuess(password, email)) throw InvalidInput.of(field, 'password_common');
}

export async function vetAndHash(password: string, email: string, field: string): Promise<string> {
  await vetPassword(password, email, field);
  return hashPassword(password);
}

async function isEasyToGuess(password: string, email: string): Promise<boolean> {
  const guess = normalized(password).toLowerCase();
  const isShortPattern = /^(.{1,4})\1+$/u.test(guess);
  const { dictionary } = await import('@zxcvbn-ts/language-common');
  return guess === email || isShortPattern || dictionary['passwords-common'].includes(guess);
}
