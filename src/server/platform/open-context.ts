import { EventEmitter, setMaxListeners } from 'node:events';
import { type Clock, systemClock } from './clock.ts';
import type { Config } from './config.ts';
import type { Context } from './context.ts';
import { openStorage } from './db/open.ts';
import { createLog, type Log } from './log.ts';
import { type Network, systemNetwork } from './outbound/network.ts';
import { createOutbound } from './outbound/outbound.ts';
import { createLocalBus } from './realtime/bus.ts';
import { openRedisBus } from './realtime/redis-bus.ts';
import { loadSecretKey } from './secret-key.ts';
import { createVault } from './vault.ts';

/** The optional fields default to the real thing. Tests pass their own. */
export interface Surroundings {
  config: Config;
  workerFolder: string;
  clock?: Clock;
  log?: Log;
  network?: Network;
  hashMemory?: number;
}

export async function openContext(
  surroundings: Surroundings,
  wiring: Pick<Context, 'ports' | 'listeners'>,
  stopping: AbortSignal,
): Promise<Context> {
  const {
    config,
    workerFolder,
    hashMemory,
    clock = systemClock,
    log = createLog(config.logLevel),
    network = systemNetwork,
  } = surroundings;
  const told: Context['told'] = new EventEmitter();
  // Every outbound request under way listens to the first, and every write under way to the second.
  setMaxListeners(0, stopping, told);
  const vault = createVault(loadSecretKey(config));
  const outbound = createOutbound({ allowedHosts: config.allowedPrivateHosts, network, stopping });
  const storage = await openStorage(config, log);
  try {
    const bus = config.redisUrl ? await openRedisBus(config.redisUrl, log) : createLocalBus();
    return {
      config,
      clock,
      log,
      vault,
      outbound,
      bus,
      told,
      workerFolder,
      hashMemory,
      stopping,
      ...wiring,
      ...storage,
    };
  } catch (error) {
    await storage.db.destroy();
    throw error;
  }
}

export async function closeContext({ bus, db }: Context): Promise<void> {
  await bus.close();
  await db.destroy();
}
