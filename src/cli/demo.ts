import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { SampleAccount } from '#contract/system.ts';
import { seedSamples } from '#server/demo/seed.ts';
import { readConfig } from '#server/platform/config.ts';
import type { Context } from '#server/platform/context.ts';
import { readEnvironment } from './environment.ts';
import { adviseOnAddress, runServer } from './run-server.ts';

export const usage = `Usage: bientot demo

Serves the app on throwaway data with sample accounts, and prints how to sign in.
It uses HOST, PORT and PUBLIC_URL, and never touches your own data.`;

export async function run(args: string[]): Promise<void> {
  parseArgs({ args });
  const { HOST, PORT, PUBLIC_URL, RATE_LIMITS, LOG_LEVEL = 'warn' } = readEnvironment();
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'bientot-demo-'));
  let accounts: SampleAccount[] = [];
  const seed = async (ctx: Context) => {
    accounts = await seedSamples(ctx);
    return accounts;
  };
  try {
    const config = readConfig({ HOST, PORT, PUBLIC_URL, RATE_LIMITS, LOG_LEVEL, DATA_DIR });
    await runServer({ config, seed }, async () => [...adviseOnAddress(config), ...howToSignIn(accounts)]);
  } finally {
    rmSync(DATA_DIR, { recursive: true, force: true });
  }
}

function howToSignIn(accounts: SampleAccount[]): string[] {
  return [
    '\nPick a sample account on the sign-in page, or type one:\n',
    ...accounts.map(({ name, email, password }) => `  ${name.padEnd(16)}${email.padEnd(23)}password: ${password}`),
    '\nEverything is erased when you stop with Ctrl-C.',
  ];
}
