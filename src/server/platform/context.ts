import type { EventEmitter } from 'node:events';
import type { Topic } from '#contract/topics.ts';
import type { Clock } from './clock.ts';
import type { Config } from './config.ts';
import type { Database, Engine } from './db/engine.ts';
import type { Log } from './log.ts';
import type { Outbound } from './outbound/outbound.ts';
import type { Bus } from './realtime/bus.ts';
import type { Vault } from './vault.ts';

/** The questions that features ask of later ones. Each adds its own in its `ports.ts`, and `wiring.ts` says who answers. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to from other files.
export interface Ports {}

/** A reaction to a fact. `on`, in `facts.ts`, makes one. */
export interface Listener {
  fact: object;
  react(ctx: Context, details: unknown): Promise<void> | void;
}

/** What features may use of the outside world. Inside a transaction, `db` is that transaction. */
export interface Context {
  config: Config;
  clock: Clock;
  log: Log;
  db: Database;
  engine: Engine;
  vault: Vault;
  outbound: Outbound;
  bus: Bus;
  ports: Ports;
  listeners: readonly Listener[];
  /** Emits the topics that this node sends to a person, under that person's id, for the reply to their write. */
  told: EventEmitter<Record<string, [Topic[]]>>;
  /** Inside a transaction: what to do once it has committed. */
  effects?: ((ctx: Context) => unknown)[];
  /** The folder of the built scripts that run in a thread or a process of their own. */
  workerFolder: string;
  /** The kibibytes that hashing a password takes. Only tests set it, because they sign up thousands of people. */
  hashMemory?: number;
  /** Aborts when the server starts to stop, so that nothing waits for a slow provider. */
  stopping: AbortSignal;
}
