import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { type AppOptions, startApp } from '#server/app.ts';
import type { Config } from '#server/platform/config.ts';
import type { Context } from '#server/platform/context.ts';

/** These paths are relative to the built command, which sits beside the built web app. */
const webRoot = fileURLToPath(new URL('../web', import.meta.url));
const workerFolder = fileURLToPath(new URL('.', import.meta.url));

/** Serves until a signal arrives, then lets open requests finish. `advise` gives the lines to print at start. */
export async function runServer(
  options: Pick<AppOptions, 'config' | 'seed'>,
  advise: (ctx: Context) => Promise<string[]>,
): Promise<void> {
  // On a large machine, V8 would let the heap grow to four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=25');
  const { config } = options;
  const app = await startApp({ ...options, webRoot, workerFolder });
  // Under npm, Ctrl-C arrives twice. The listeners stay, so that the second one does not kill the process.
  const stopped = new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
  });
  console.log([`Bientôt is ready at ${config.publicUrl}`, ...(await advise(app.ctx))].join('\n'));
  await stopped;
  await app.stop();
}

export function adviseOnAddress({ isPublicUrlSet, host }: Config): string[] {
  if (isPublicUrlSet) return [];
  return ['127.0.0.1', 'localhost', '::1'].includes(host)
    ? ['Only this machine can reach it. To let others in, set HOST=0.0.0.0 and PUBLIC_URL.']
    : ['Set PUBLIC_URL to the address that your friends use, so that invite links work for them.'];
}
