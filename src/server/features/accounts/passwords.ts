import { hash, verify } from '@node-rs/argon2';
import pLimit from 'p-limit';
import type { Context } from '#server/platform/context.ts';
import { InvalidInput } from '#server/platform/http/api-error.ts';
import { perApp } from '#server/platform/per-app.ts';
import { createToken } from '#server/platform/tokens.ts';

/** Devices encode a letter such as "é" in two ways, and both must give the same hash. */
const normalized = (password: string) => password.normalize('NFKC');

/**
 * One of OWASP's settings for Argon2id. The allocator returns a block of this size to the system at once. With the
 * smaller setting of 19 MB, it would keep a block for each thread.
 */
const COST = { memoryCost: 46 * 1024, timeCost: 1, parallelism: 1 };

/** Two hashes at a time bound their memory, and leave two of Node's four threads for files, names and photos. */
const inTurn = pLimit(2);

export function hashPassword({ hashMemory }: Context, password: string): Promise<string> {
  return inTurn(() => hash(normalized(password), { ...COST, memoryCost: hashMemory ?? COST.memoryCost }));
}

const decoyHashOf = perApp((ctx) => hashPassword(ctx, createToken()));

/** Takes as long without an account as with one, so that timing does not tell who has one. */
export async function isRightPassword(
  ctx: Context,
  passwordHash: string | null | undefined,
  password: string,
): Promise<boolean> {
  const decoyHash = decoyHashOf(ctx);
  const expected = passwordHash ?? (await decoyHash);
  return inTurn(() => verify(expected, normalized(password)));
}

/** Refuses a new password that is easy to guess. `field` is where a form shows the refusal. */
export async function vetPassword(password: string, email: string, field: string): Promise<void> {
  if (await isEasyToGuess(password, email)) throw InvalidInput.of(field, 'password_common');
}

export async function vetAndHash(ctx: Context, password: string, email: string, field: string): Promise<string> {
  await vetPassword(password, email, field);
  return hashPassword(ctx, password);
}

async function isEasyToGuess(password: string, email: string): Promise<boolean> {
  const guess = normalized(password).toLowerCase();
  const isShortPattern = /^(.{1,4})\1+$/u.test(guess);
  const { dictionary } = await import('@zxcvbn-ts/language-common');
  return guess === email || isShortPattern || dictionary['passwords-common'].includes(guess);
}
